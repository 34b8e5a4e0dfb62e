export const id = 293;
export const ids = [293];
export const modules = {

/***/ 5803:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const { websocketMask, websocketUnmask } = __webpack_require__(8611);
const {
  types: { isAnyArrayBuffer }
} = __webpack_require__(9023);

const { EMPTY_BUFFER } = __webpack_require__(1791);

const FastBuffer = Buffer[Symbol.species];

/**
 * Merges an array of buffers into a new buffer.
 *
 * @param {Buffer[]} list The array of buffers to concat
 * @param {Number} totalLength The total length of buffers in the list
 * @return {Buffer} The resulting buffer
 * @public
 */
function concat(list, totalLength) {
  if (list.length === 0) return EMPTY_BUFFER;
  if (list.length === 1) return list[0];

  const target = Buffer.allocUnsafe(totalLength);
  let offset = 0;

  for (let i = 0; i < list.length; i++) {
    const buf = list[i];
    target.set(buf, offset);
    offset += buf.length;
  }

  if (offset < totalLength) {
    return new FastBuffer(target.buffer, target.byteOffset, offset);
  }

  return target;
}

/**
 * Merges an array of buffers into a new unpooled buffer.
 *
 * @param {Buffer[]} list The array of buffers to concat
 * @param {Number} totalLength The total length of buffers in the list
 * @return {Buffer} The resulting buffer
 * @public
 */
function concatSlow(list, totalLength) {
  if (list.length === 0) return EMPTY_BUFFER;
  if (list.length === 1) {
    const buf = list[0];

    if (buf.length === buf.buffer.byteLength) return buf;

    const target = Buffer.allocUnsafeSlow(buf.length);
    target.set(buf);
    return target;
  }

  const target = Buffer.allocUnsafeSlow(totalLength);
  let offset = 0;

  for (let i = 0; i < list.length; i++) {
    const buf = list[i];
    target.set(buf, offset);
    offset += buf.length;
  }

  if (offset < totalLength) {
    //
    // Guard against exposing uninitialized memory if `totalLength` is larger
    // than the actual data written. Normally unreachable.
    //
    return new FastBuffer(target.buffer, target.byteOffset, offset);
  }

  return target;
}

/**
 * Masks a buffer using the given mask.
 *
 * @param {Buffer} source The buffer to mask
 * @param {Buffer} mask The mask to use
 * @param {Buffer} output The buffer where to store the result
 * @param {Number} offset The offset at which to start writing
 * @param {Number} length The number of bytes to mask.
 * @public
 */
function _mask(source, mask, output, offset, length) {
  for (let i = 0; i < length; i++) {
    output[offset + i] = source[i] ^ mask[i & 3];
  }
}

/**
 * Unmasks a buffer using the given mask.
 *
 * @param {Buffer} buffer The buffer to unmask
 * @param {Buffer} mask The mask to use
 * @public
 */
function _unmask(buffer, mask) {
  for (let i = 0; i < buffer.length; i++) {
    buffer[i] ^= mask[i & 3];
  }
}

/**
 * Converts a buffer to an `ArrayBuffer`.
 *
 * @param {Buffer} buf The buffer to convert
 * @return {ArrayBuffer} Converted buffer
 * @public
 */
function toArrayBuffer(buf) {
  if (buf.length === buf.buffer.byteLength) {
    return buf.buffer;
  }

  return buf.buffer.slice(buf.byteOffset, buf.byteOffset + buf.length);
}

/**
 * Converts `data` to a `Buffer`.
 *
 * @param {*} data The data to convert
 * @return {Buffer} The buffer
 * @throws {TypeError}
 * @public
 */
function toBuffer(data) {
  toBuffer.readOnly = true;

  if (Buffer.isBuffer(data)) return data;

  let buf;

  if (isAnyArrayBuffer(data)) {
    buf = new FastBuffer(data);
  } else if (ArrayBuffer.isView(data)) {
    buf = new FastBuffer(data.buffer, data.byteOffset, data.byteLength);
  } else {
    buf = Buffer.from(data);
    toBuffer.readOnly = false;
  }

  return buf;
}

module.exports = {
  concat,
  concatSlow,
  mask: _mask,
  toArrayBuffer,
  toBuffer,
  unmask: _unmask
};

/* istanbul ignore else */
if (websocketMask) {
  module.exports.mask = function (source, mask, output, offset, length) {
    if (length < 24) _mask(source, mask, output, offset, length);
    else websocketMask(source, mask, output, offset, length);
  };

  module.exports.unmask = function (buffer, mask) {
    if (buffer.length < 24) _unmask(buffer, mask);
    else websocketUnmask(buffer, mask);
  };
} else if (!process.env.WS_NO_BUFFER_UTIL) {
  try {
    const bufferUtil = __webpack_require__(8327);

    module.exports.mask = function (source, mask, output, offset, length) {
      if (length < 48) _mask(source, mask, output, offset, length);
      else bufferUtil.mask(source, mask, output, offset, length);
    };

    module.exports.unmask = function (buffer, mask) {
      if (buffer.length < 32) _unmask(buffer, mask);
      else bufferUtil.unmask(buffer, mask);
    };
  } catch (e) {
    // Continue regardless of the error.
  }
}


/***/ }),

/***/ 1791:
/***/ ((module) => {



const BINARY_TYPES = ['nodebuffer', 'arraybuffer', 'fragments'];
const hasBlob = typeof Blob !== 'undefined';

if (hasBlob) BINARY_TYPES.push('blob');

module.exports = {
  BINARY_TYPES,
  CLOSE_TIMEOUT: 30000,
  EMPTY_BUFFER: Buffer.alloc(0),
  GUID: '258EAFA5-E914-47DA-95CA-C5AB0DC85B11',
  hasBlob,
  kForOnEventAttribute: Symbol('kIsForOnEventAttribute'),
  kListener: Symbol('kListener'),
  kStatusCode: Symbol('status-code'),
  kWebSocket: Symbol('websocket'),
  NOOP: () => {}
};


/***/ }),

/***/ 4634:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const { kForOnEventAttribute, kListener } = __webpack_require__(1791);

const kCode = Symbol('kCode');
const kData = Symbol('kData');
const kError = Symbol('kError');
const kMessage = Symbol('kMessage');
const kReason = Symbol('kReason');
const kTarget = Symbol('kTarget');
const kType = Symbol('kType');
const kWasClean = Symbol('kWasClean');

/**
 * Class representing an event.
 */
class Event {
  /**
   * Create a new `Event`.
   *
   * @param {String} type The name of the event
   * @throws {TypeError} If the `type` argument is not specified
   */
  constructor(type) {
    this[kTarget] = null;
    this[kType] = type;
  }

  /**
   * @type {*}
   */
  get target() {
    return this[kTarget];
  }

  /**
   * @type {String}
   */
  get type() {
    return this[kType];
  }
}

Object.defineProperty(Event.prototype, 'target', { enumerable: true });
Object.defineProperty(Event.prototype, 'type', { enumerable: true });

/**
 * Class representing a close event.
 *
 * @extends Event
 */
class CloseEvent extends Event {
  /**
   * Create a new `CloseEvent`.
   *
   * @param {String} type The name of the event
   * @param {Object} [options] A dictionary object that allows for setting
   *     attributes via object members of the same name
   * @param {Number} [options.code=0] The status code explaining why the
   *     connection was closed
   * @param {String} [options.reason=''] A human-readable string explaining why
   *     the connection was closed
   * @param {Boolean} [options.wasClean=false] Indicates whether or not the
   *     connection was cleanly closed
   */
  constructor(type, options = {}) {
    super(type);

    this[kCode] = options.code === undefined ? 0 : options.code;
    this[kReason] = options.reason === undefined ? '' : options.reason;
    this[kWasClean] = options.wasClean === undefined ? false : options.wasClean;
  }

  /**
   * @type {Number}
   */
  get code() {
    return this[kCode];
  }

  /**
   * @type {String}
   */
  get reason() {
    return this[kReason];
  }

  /**
   * @type {Boolean}
   */
  get wasClean() {
    return this[kWasClean];
  }
}

Object.defineProperty(CloseEvent.prototype, 'code', { enumerable: true });
Object.defineProperty(CloseEvent.prototype, 'reason', { enumerable: true });
Object.defineProperty(CloseEvent.prototype, 'wasClean', { enumerable: true });

/**
 * Class representing an error event.
 *
 * @extends Event
 */
class ErrorEvent extends Event {
  /**
   * Create a new `ErrorEvent`.
   *
   * @param {String} type The name of the event
   * @param {Object} [options] A dictionary object that allows for setting
   *     attributes via object members of the same name
   * @param {*} [options.error=null] The error that generated this event
   * @param {String} [options.message=''] The error message
   */
  constructor(type, options = {}) {
    super(type);

    this[kError] = options.error === undefined ? null : options.error;
    this[kMessage] = options.message === undefined ? '' : options.message;
  }

  /**
   * @type {*}
   */
  get error() {
    return this[kError];
  }

  /**
   * @type {String}
   */
  get message() {
    return this[kMessage];
  }
}

Object.defineProperty(ErrorEvent.prototype, 'error', { enumerable: true });
Object.defineProperty(ErrorEvent.prototype, 'message', { enumerable: true });

/**
 * Class representing a message event.
 *
 * @extends Event
 */
class MessageEvent extends Event {
  /**
   * Create a new `MessageEvent`.
   *
   * @param {String} type The name of the event
   * @param {Object} [options] A dictionary object that allows for setting
   *     attributes via object members of the same name
   * @param {*} [options.data=null] The message content
   */
  constructor(type, options = {}) {
    super(type);

    this[kData] = options.data === undefined ? null : options.data;
  }

  /**
   * @type {*}
   */
  get data() {
    return this[kData];
  }
}

Object.defineProperty(MessageEvent.prototype, 'data', { enumerable: true });

/**
 * This provides methods for emulating the `EventTarget` interface. It's not
 * meant to be used directly.
 *
 * @mixin
 */
const EventTarget = {
  /**
   * Register an event listener.
   *
   * @param {String} type A string representing the event type to listen for
   * @param {(Function|Object)} handler The listener to add
   * @param {Object} [options] An options object specifies characteristics about
   *     the event listener
   * @param {Boolean} [options.once=false] A `Boolean` indicating that the
   *     listener should be invoked at most once after being added. If `true`,
   *     the listener would be automatically removed when invoked.
   * @public
   */
  addEventListener(type, handler, options = {}) {
    for (const listener of this.listeners(type)) {
      if (
        !options[kForOnEventAttribute] &&
        listener[kListener] === handler &&
        !listener[kForOnEventAttribute]
      ) {
        return;
      }
    }

    let wrapper;

    if (type === 'message') {
      wrapper = function onMessage(data, isBinary) {
        const event = new MessageEvent('message', {
          data: isBinary ? data : data.toString()
        });

        event[kTarget] = this;
        callListener(handler, this, event);
      };
    } else if (type === 'close') {
      wrapper = function onClose(code, message) {
        const event = new CloseEvent('close', {
          code,
          reason: message.toString(),
          wasClean: this._closeFrameReceived && this._closeFrameSent
        });

        event[kTarget] = this;
        callListener(handler, this, event);
      };
    } else if (type === 'error') {
      wrapper = function onError(error) {
        const event = new ErrorEvent('error', {
          error,
          message: error.message
        });

        event[kTarget] = this;
        callListener(handler, this, event);
      };
    } else if (type === 'open') {
      wrapper = function onOpen() {
        const event = new Event('open');

        event[kTarget] = this;
        callListener(handler, this, event);
      };
    } else {
      return;
    }

    wrapper[kForOnEventAttribute] = !!options[kForOnEventAttribute];
    wrapper[kListener] = handler;

    if (options.once) {
      this.once(type, wrapper);
    } else {
      this.on(type, wrapper);
    }
  },

  /**
   * Remove an event listener.
   *
   * @param {String} type A string representing the event type to remove
   * @param {(Function|Object)} handler The listener to remove
   * @public
   */
  removeEventListener(type, handler) {
    for (const listener of this.listeners(type)) {
      if (listener[kListener] === handler && !listener[kForOnEventAttribute]) {
        this.removeListener(type, listener);
        break;
      }
    }
  }
};

module.exports = {
  CloseEvent,
  ErrorEvent,
  Event,
  EventTarget,
  MessageEvent
};

/**
 * Call an event listener
 *
 * @param {(Function|Object)} listener The listener to call
 * @param {*} thisArg The value to use as `this`` when calling the listener
 * @param {Event} event The event to pass to the listener
 * @private
 */
function callListener(listener, thisArg, event) {
  if (typeof listener === 'object' && listener.handleEvent) {
    listener.handleEvent.call(listener, event);
  } else {
    listener.call(thisArg, event);
  }
}


/***/ }),

/***/ 1335:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const { tokenChars } = __webpack_require__(8996);

/**
 * Adds an offer to the map of extension offers or a parameter to the map of
 * parameters.
 *
 * @param {Object} dest The map of extension offers or parameters
 * @param {String} name The extension or parameter name
 * @param {(Object|Boolean|String)} elem The extension parameters or the
 *     parameter value
 * @private
 */
function push(dest, name, elem) {
  if (dest[name] === undefined) dest[name] = [elem];
  else dest[name].push(elem);
}

/**
 * Parses the `Sec-WebSocket-Extensions` header into an object.
 *
 * @param {String} header The field value of the header
 * @return {Object} The parsed object
 * @public
 */
function parse(header) {
  const offers = Object.create(null);
  let params = Object.create(null);
  let mustUnescape = false;
  let isEscaping = false;
  let inQuotes = false;
  let extensionName;
  let paramName;
  let start = -1;
  let code = -1;
  let end = -1;
  let i = 0;

  for (; i < header.length; i++) {
    code = header.charCodeAt(i);

    if (extensionName === undefined) {
      if (end === -1 && tokenChars[code] === 1) {
        if (start === -1) start = i;
      } else if (
        i !== 0 &&
        (code === 0x20 /* ' ' */ || code === 0x09) /* '\t' */
      ) {
        if (end === -1 && start !== -1) end = i;
      } else if (code === 0x3b /* ';' */ || code === 0x2c /* ',' */) {
        if (start === -1) {
          throw new SyntaxError(`Unexpected character at index ${i}`);
        }

        if (end === -1) end = i;
        const name = header.slice(start, end);
        if (code === 0x2c) {
          push(offers, name, params);
          params = Object.create(null);
        } else {
          extensionName = name;
        }

        start = end = -1;
      } else {
        throw new SyntaxError(`Unexpected character at index ${i}`);
      }
    } else if (paramName === undefined) {
      if (end === -1 && tokenChars[code] === 1) {
        if (start === -1) start = i;
      } else if (code === 0x20 || code === 0x09) {
        if (end === -1 && start !== -1) end = i;
      } else if (code === 0x3b || code === 0x2c) {
        if (start === -1) {
          throw new SyntaxError(`Unexpected character at index ${i}`);
        }

        if (end === -1) end = i;
        push(params, header.slice(start, end), true);
        if (code === 0x2c) {
          push(offers, extensionName, params);
          params = Object.create(null);
          extensionName = undefined;
        }

        start = end = -1;
      } else if (code === 0x3d /* '=' */ && start !== -1 && end === -1) {
        paramName = header.slice(start, i);
        start = end = -1;
      } else {
        throw new SyntaxError(`Unexpected character at index ${i}`);
      }
    } else {
      //
      // The value of a quoted-string after unescaping must conform to the
      // token ABNF, so only token characters are valid.
      // Ref: https://tools.ietf.org/html/rfc6455#section-9.1
      //
      if (isEscaping) {
        if (tokenChars[code] !== 1) {
          throw new SyntaxError(`Unexpected character at index ${i}`);
        }
        if (start === -1) start = i;
        else if (!mustUnescape) mustUnescape = true;
        isEscaping = false;
      } else if (inQuotes) {
        if (tokenChars[code] === 1) {
          if (start === -1) start = i;
        } else if (code === 0x22 /* '"' */ && start !== -1) {
          inQuotes = false;
          end = i;
        } else if (code === 0x5c /* '\' */) {
          isEscaping = true;
        } else {
          throw new SyntaxError(`Unexpected character at index ${i}`);
        }
      } else if (code === 0x22 && header.charCodeAt(i - 1) === 0x3d) {
        inQuotes = true;
      } else if (end === -1 && tokenChars[code] === 1) {
        if (start === -1) start = i;
      } else if (start !== -1 && (code === 0x20 || code === 0x09)) {
        if (end === -1) end = i;
      } else if (code === 0x3b || code === 0x2c) {
        if (start === -1) {
          throw new SyntaxError(`Unexpected character at index ${i}`);
        }

        if (end === -1) end = i;
        let value = header.slice(start, end);
        if (mustUnescape) {
          value = value.replace(/\\/g, '');
          mustUnescape = false;
        }
        push(params, paramName, value);
        if (code === 0x2c) {
          push(offers, extensionName, params);
          params = Object.create(null);
          extensionName = undefined;
        }

        paramName = undefined;
        start = end = -1;
      } else {
        throw new SyntaxError(`Unexpected character at index ${i}`);
      }
    }
  }

  if (start === -1 || inQuotes || code === 0x20 || code === 0x09) {
    throw new SyntaxError('Unexpected end of input');
  }

  if (end === -1) end = i;
  const token = header.slice(start, end);
  if (extensionName === undefined) {
    push(offers, token, params);
  } else {
    if (paramName === undefined) {
      push(params, token, true);
    } else if (mustUnescape) {
      push(params, paramName, token.replace(/\\/g, ''));
    } else {
      push(params, paramName, token);
    }
    push(offers, extensionName, params);
  }

  return offers;
}

/**
 * Builds the `Sec-WebSocket-Extensions` header field value.
 *
 * @param {Object} extensions The map of extensions and parameters to format
 * @return {String} A string representing the given object
 * @public
 */
function format(extensions) {
  return Object.keys(extensions)
    .map((extension) => {
      let configurations = extensions[extension];
      if (!Array.isArray(configurations)) configurations = [configurations];
      return configurations
        .map((params) => {
          return [extension]
            .concat(
              Object.keys(params).map((k) => {
                let values = params[k];
                if (!Array.isArray(values)) values = [values];
                return values
                  .map((v) => (v === true ? k : `${k}=${v}`))
                  .join('; ');
              })
            )
            .join('; ');
        })
        .join(', ');
    })
    .join(', ');
}

module.exports = { format, parse };


/***/ }),

/***/ 958:
/***/ ((module) => {



const kDone = Symbol('kDone');
const kRun = Symbol('kRun');

/**
 * A very simple job queue with adjustable concurrency. Adapted from
 * https://github.com/STRML/async-limiter
 */
class Limiter {
  /**
   * Creates a new `Limiter`.
   *
   * @param {Number} [concurrency=Infinity] The maximum number of jobs allowed
   *     to run concurrently
   */
  constructor(concurrency) {
    this[kDone] = () => {
      this.pending--;
      this[kRun]();
    };
    this.concurrency = concurrency || Infinity;
    this.jobs = [];
    this.pending = 0;
  }

  /**
   * Adds a job to the queue.
   *
   * @param {Function} job The job to run
   * @public
   */
  add(job) {
    this.jobs.push(job);
    this[kRun]();
  }

  /**
   * Removes a job from the queue and runs it if possible.
   *
   * @private
   */
  [kRun]() {
    if (this.pending === this.concurrency) return;

    if (this.jobs.length) {
      const job = this.jobs.shift();

      this.pending++;
      job(this[kDone]);
    }
  }
}

module.exports = Limiter;


/***/ }),

/***/ 4376:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const zlib = __webpack_require__(3106);

const bufferUtil = __webpack_require__(5803);
const Limiter = __webpack_require__(958);
const { kStatusCode, NOOP } = __webpack_require__(1791);

const FastBuffer = Buffer[Symbol.species];
const TRAILER = Buffer.from([0x00, 0x00, 0xff, 0xff]);
const kPerMessageDeflate = Symbol('permessage-deflate');
const kTotalLength = Symbol('total-length');
const kCallback = Symbol('callback');
const kBuffers = Symbol('buffers');
const windowBitsRegex = /^(?:[89]|1[0-5])$/;

//
// We limit zlib concurrency, which prevents severe memory fragmentation
// as documented in https://github.com/nodejs/node/issues/8871#issuecomment-250915913
// and https://github.com/websockets/ws/issues/1202
//
// Intentionally global; it's the global thread pool that's an issue.
//
let zlibLimiter;

/**
 * permessage-deflate implementation.
 */
class PerMessageDeflate {
  /**
   * Creates a PerMessageDeflate instance.
   *
   * @param {Object} [options] Configuration options
   * @param {(Boolean|Number)} [options.clientMaxWindowBits] Advertise support
   *     for, or request, a custom client window size
   * @param {Boolean} [options.clientNoContextTakeover=false] Advertise/
   *     acknowledge disabling of client context takeover
   * @param {Number} [options.concurrencyLimit=10] The number of concurrent
   *     calls to zlib
   * @param {Boolean} [options.isServer=false] Create the instance in either
   *     server or client mode
   * @param {Number} [options.maxPayload=0] The maximum allowed message length
   * @param {(Boolean|Number)} [options.serverMaxWindowBits] Request/confirm the
   *     use of a custom server window size
   * @param {Boolean} [options.serverNoContextTakeover=false] Request/accept
   *     disabling of server context takeover
   * @param {Number} [options.threshold=1024] Size (in bytes) below which
   *     messages should not be compressed if context takeover is disabled
   * @param {Object} [options.zlibDeflateOptions] Options to pass to zlib on
   *     deflate
   * @param {Object} [options.zlibInflateOptions] Options to pass to zlib on
   *     inflate
   */
  constructor(options) {
    this._options = options || {};
    this._threshold =
      this._options.threshold !== undefined ? this._options.threshold : 1024;
    this._maxPayload = this._options.maxPayload | 0;
    this._isServer = !!this._options.isServer;
    this._deflate = null;
    this._inflate = null;

    this.params = null;

    if (!zlibLimiter) {
      const concurrency =
        this._options.concurrencyLimit !== undefined
          ? this._options.concurrencyLimit
          : 10;
      zlibLimiter = new Limiter(concurrency);
    }
  }

  /**
   * @type {String}
   */
  static get extensionName() {
    return 'permessage-deflate';
  }

  /**
   * Create an extension negotiation offer.
   *
   * @return {Object} Extension parameters
   * @public
   */
  offer() {
    const params = {};

    if (this._options.serverNoContextTakeover) {
      params.server_no_context_takeover = true;
    }
    if (this._options.clientNoContextTakeover) {
      params.client_no_context_takeover = true;
    }
    if (this._options.serverMaxWindowBits) {
      params.server_max_window_bits = this._options.serverMaxWindowBits;
    }
    if (this._options.clientMaxWindowBits) {
      params.client_max_window_bits = this._options.clientMaxWindowBits;
    } else if (this._options.clientMaxWindowBits == null) {
      params.client_max_window_bits = true;
    }

    return params;
  }

  /**
   * Accept an extension negotiation offer/response.
   *
   * @param {Array} configurations The extension negotiation offers/response
   * @return {Object} Accepted configuration
   * @public
   */
  accept(configurations) {
    configurations = this.normalizeParams(configurations);

    this.params = this._isServer
      ? this.acceptAsServer(configurations)
      : this.acceptAsClient(configurations);

    return this.params;
  }

  /**
   * Releases all resources used by the extension.
   *
   * @public
   */
  cleanup() {
    if (this._inflate) {
      this._inflate.close();
      this._inflate = null;
    }

    if (this._deflate) {
      const callback = this._deflate[kCallback];

      this._deflate.close();
      this._deflate = null;

      if (callback) {
        callback(
          new Error(
            'The deflate stream was closed while data was being processed'
          )
        );
      }
    }
  }

  /**
   *  Accept an extension negotiation offer.
   *
   * @param {Array} offers The extension negotiation offers
   * @return {Object} Accepted configuration
   * @private
   */
  acceptAsServer(offers) {
    const opts = this._options;
    const accepted = offers.find((params) => {
      if (
        (opts.serverNoContextTakeover === false &&
          params.server_no_context_takeover) ||
        (params.server_max_window_bits &&
          (opts.serverMaxWindowBits === false ||
            (typeof opts.serverMaxWindowBits === 'number' &&
              opts.serverMaxWindowBits > params.server_max_window_bits))) ||
        (typeof opts.clientMaxWindowBits === 'number' &&
          (typeof params.client_max_window_bits === 'number'
            ? opts.clientMaxWindowBits > params.client_max_window_bits
            : !params.client_max_window_bits))
      ) {
        return false;
      }

      return true;
    });

    if (!accepted) {
      throw new Error('None of the extension offers can be accepted');
    }

    if (opts.serverNoContextTakeover) {
      accepted.server_no_context_takeover = true;
    }
    if (opts.clientNoContextTakeover) {
      accepted.client_no_context_takeover = true;
    }
    if (typeof opts.serverMaxWindowBits === 'number') {
      accepted.server_max_window_bits = opts.serverMaxWindowBits;
    }
    if (typeof opts.clientMaxWindowBits === 'number') {
      accepted.client_max_window_bits = opts.clientMaxWindowBits;
    } else if (
      accepted.client_max_window_bits === true ||
      opts.clientMaxWindowBits === false
    ) {
      delete accepted.client_max_window_bits;
    }

    return accepted;
  }

  /**
   * Accept the extension negotiation response.
   *
   * @param {Array} response The extension negotiation response
   * @return {Object} Accepted configuration
   * @private
   */
  acceptAsClient(response) {
    if (response.length > 1) {
      throw new Error('Multiple extension negotiation responses');
    }

    const params = response[0];

    if (!params.client_no_context_takeover) {
      if (this._options.clientNoContextTakeover) {
        params.client_no_context_takeover = true;
      }
    } else if (this._options.clientNoContextTakeover === false) {
      throw new Error('Unexpected parameter "client_no_context_takeover"');
    }

    if (
      this._options.serverNoContextTakeover &&
      !params.server_no_context_takeover
    ) {
      throw new Error('Missing parameter "server_no_context_takeover"');
    }

    if (!params.client_max_window_bits) {
      if (typeof this._options.clientMaxWindowBits === 'number') {
        params.client_max_window_bits = this._options.clientMaxWindowBits;
      }
    } else if (
      this._options.clientMaxWindowBits === false ||
      (typeof this._options.clientMaxWindowBits === 'number' &&
        params.client_max_window_bits > this._options.clientMaxWindowBits)
    ) {
      throw new Error(
        'Unexpected or invalid parameter "client_max_window_bits"'
      );
    }

    if (
      typeof this._options.serverMaxWindowBits === 'number' &&
      (!params.server_max_window_bits ||
        params.server_max_window_bits > this._options.serverMaxWindowBits)
    ) {
      throw new Error('Missing or invalid parameter "server_max_window_bits"');
    }

    return params;
  }

  /**
   * Normalize parameters.
   *
   * @param {Array} configurations The extension negotiation offers/response
   * @return {Array} The offers/response with normalized parameters
   * @private
   */
  normalizeParams(configurations) {
    configurations.forEach((params) => {
      Object.keys(params).forEach((key) => {
        let value = params[key];

        if (value.length > 1) {
          throw new Error(`Parameter "${key}" must have only a single value`);
        }

        value = value[0];

        if (key === 'client_max_window_bits') {
          if (value !== true) {
            if (!windowBitsRegex.test(value)) {
              throw new TypeError(
                `Invalid value for parameter "${key}": ${value}`
              );
            }
            value = +value;
          } else if (!this._isServer) {
            throw new TypeError(
              `Invalid value for parameter "${key}": ${value}`
            );
          }
        } else if (key === 'server_max_window_bits') {
          if (!windowBitsRegex.test(value)) {
            throw new TypeError(
              `Invalid value for parameter "${key}": ${value}`
            );
          }
          value = +value;
        } else if (
          key === 'client_no_context_takeover' ||
          key === 'server_no_context_takeover'
        ) {
          if (value !== true) {
            throw new TypeError(
              `Invalid value for parameter "${key}": ${value}`
            );
          }
        } else {
          throw new Error(`Unknown parameter "${key}"`);
        }

        params[key] = value;
      });
    });

    return configurations;
  }

  /**
   * Decompress data. Concurrency limited.
   *
   * @param {Buffer} data Compressed data
   * @param {Boolean} fin Specifies whether or not this is the last fragment
   * @param {Function} callback Callback
   * @public
   */
  decompress(data, fin, callback) {
    zlibLimiter.add((done) => {
      this._decompress(data, fin, (err, result) => {
        done();
        callback(err, result);
      });
    });
  }

  /**
   * Compress data. Concurrency limited.
   *
   * @param {(Buffer|String)} data Data to compress
   * @param {Boolean} fin Specifies whether or not this is the last fragment
   * @param {Function} callback Callback
   * @public
   */
  compress(data, fin, callback) {
    zlibLimiter.add((done) => {
      this._compress(data, fin, (err, result) => {
        done();
        callback(err, result);
      });
    });
  }

  /**
   * Decompress data.
   *
   * @param {Buffer} data Compressed data
   * @param {Boolean} fin Specifies whether or not this is the last fragment
   * @param {Function} callback Callback
   * @private
   */
  _decompress(data, fin, callback) {
    const endpoint = this._isServer ? 'client' : 'server';

    if (!this._inflate) {
      const key = `${endpoint}_max_window_bits`;
      const windowBits =
        typeof this.params[key] !== 'number'
          ? zlib.Z_DEFAULT_WINDOWBITS
          : this.params[key];

      this._inflate = zlib.createInflateRaw({
        ...this._options.zlibInflateOptions,
        windowBits
      });
      this._inflate[kPerMessageDeflate] = this;
      this._inflate[kTotalLength] = 0;
      this._inflate[kBuffers] = [];
      this._inflate.on('error', inflateOnError);
      this._inflate.on('data', inflateOnData);
    }

    this._inflate[kCallback] = callback;

    this._inflate.write(data);
    if (fin) this._inflate.write(TRAILER);

    this._inflate.flush(() => {
      if (!this._inflate) {
        //
        // The inflate stream was closed because the max payload length was
        // exceeded.
        //
        return;
      }

      //
      // The decompressed payload of non final fragments is copied into
      // standalone, unpooled buffers to prevent unnecessary memory from being
      // retained. As an example consider a fragment payload that is a complete
      // raw deflate stream with BFINAL set, followed by one extra byte as in
      // https://github.com/websockets/ws/pull/1840#issuecomment-791581713.
      // Assume that once decompressed, the result is a small buffer. That
      // buffer is a view into the inflate stream output buffer that is retained
      // for the lifetime of the view. Because the inflate stream closes
      // automatically afterward, repeated payloads like this allocate new
      // inflate streams and output buffers each time and pin them as well.
      //
      const concat = fin ? bufferUtil.concat : bufferUtil.concatSlow;
      const data = concat(this._inflate[kBuffers], this._inflate[kTotalLength]);

      if (this._inflate._readableState.endEmitted) {
        this._inflate.close();
        this._inflate = null;
      } else {
        this._inflate[kTotalLength] = 0;
        this._inflate[kBuffers] = [];

        if (fin && this.params[`${endpoint}_no_context_takeover`]) {
          this._inflate.reset();
        }
      }

      callback(null, data);
    });
  }

  /**
   * Compress data.
   *
   * @param {(Buffer|String)} data Data to compress
   * @param {Boolean} fin Specifies whether or not this is the last fragment
   * @param {Function} callback Callback
   * @private
   */
  _compress(data, fin, callback) {
    const endpoint = this._isServer ? 'server' : 'client';

    if (!this._deflate) {
      const key = `${endpoint}_max_window_bits`;
      const windowBits =
        typeof this.params[key] !== 'number'
          ? zlib.Z_DEFAULT_WINDOWBITS
          : this.params[key];

      this._deflate = zlib.createDeflateRaw({
        ...this._options.zlibDeflateOptions,
        windowBits
      });

      this._deflate[kTotalLength] = 0;
      this._deflate[kBuffers] = [];

      this._deflate.on('data', deflateOnData);
    }

    this._deflate[kCallback] = callback;

    this._deflate.write(data);
    this._deflate.flush(zlib.Z_SYNC_FLUSH, () => {
      if (!this._deflate) {
        //
        // The deflate stream was closed while data was being processed.
        //
        return;
      }

      let data = bufferUtil.concat(
        this._deflate[kBuffers],
        this._deflate[kTotalLength]
      );

      if (fin) {
        data = new FastBuffer(data.buffer, data.byteOffset, data.length - 4);
      }

      //
      // Ensure that the callback will not be called again in
      // `PerMessageDeflate#cleanup()`.
      //
      this._deflate[kCallback] = null;

      this._deflate[kTotalLength] = 0;
      this._deflate[kBuffers] = [];

      if (fin && this.params[`${endpoint}_no_context_takeover`]) {
        this._deflate.reset();
      }

      callback(null, data);
    });
  }
}

module.exports = PerMessageDeflate;

/**
 * The listener of the `zlib.DeflateRaw` stream `'data'` event.
 *
 * @param {Buffer} chunk A chunk of data
 * @private
 */
function deflateOnData(chunk) {
  this[kBuffers].push(chunk);
  this[kTotalLength] += chunk.length;
}

/**
 * The listener of the `zlib.InflateRaw` stream `'data'` event.
 *
 * @param {Buffer} chunk A chunk of data
 * @private
 */
function inflateOnData(chunk) {
  this[kTotalLength] += chunk.length;

  if (
    this[kPerMessageDeflate]._maxPayload < 1 ||
    this[kTotalLength] <= this[kPerMessageDeflate]._maxPayload
  ) {
    this[kBuffers].push(chunk);
    return;
  }

  this.removeListener('data', inflateOnData);
  this.removeListener('error', inflateOnError);
  this.on('error', NOOP);

  this.close();
  this[kPerMessageDeflate]._inflate = null;

  const err = new RangeError('Max payload size exceeded');
  err.code = 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH';
  err[kStatusCode] = 1009;

  this[kCallback](err);
}

/**
 * The listener of the `zlib.InflateRaw` stream `'error'` event.
 *
 * @param {Error} err The emitted error
 * @private
 */
function inflateOnError(err) {
  //
  // There is no need to call `Zlib#close()` as the handle is automatically
  // closed when an error is emitted.
  //
  this[kPerMessageDeflate]._inflate = null;

  err[kStatusCode] = 1007;
  this[kCallback](err);
}


/***/ }),

/***/ 893:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const { Writable } = __webpack_require__(2203);

const PerMessageDeflate = __webpack_require__(4376);
const {
  BINARY_TYPES,
  EMPTY_BUFFER,
  kStatusCode,
  kWebSocket
} = __webpack_require__(1791);
const { concat, toArrayBuffer, unmask } = __webpack_require__(5803);
const { isValidStatusCode, isValidUTF8 } = __webpack_require__(8996);

const FastBuffer = Buffer[Symbol.species];

const GET_INFO = 0;
const GET_PAYLOAD_LENGTH_16 = 1;
const GET_PAYLOAD_LENGTH_64 = 2;
const GET_MASK = 3;
const GET_DATA = 4;
const INFLATING = 5;
const DEFER_EVENT = 6;

/**
 * HyBi Receiver implementation.
 *
 * @extends Writable
 */
class Receiver extends Writable {
  /**
   * Creates a Receiver instance.
   *
   * @param {Object} [options] Options object
   * @param {Boolean} [options.allowSynchronousEvents=true] Specifies whether
   *     any of the `'message'`, `'ping'`, and `'pong'` events can be emitted
   *     multiple times in the same tick
   * @param {String} [options.binaryType=nodebuffer] The type for binary data
   * @param {Object} [options.extensions] An object containing the negotiated
   *     extensions
   * @param {Boolean} [options.isServer=false] Specifies whether to operate in
   *     client or server mode
   * @param {Number} [options.maxBufferedChunks=0] The maximum number of
   *     buffered data chunks
   * @param {Number} [options.maxFragments=0] The maximum number of message
   *     fragments
   * @param {Number} [options.maxPayload=0] The maximum allowed message length
   * @param {Boolean} [options.skipUTF8Validation=false] Specifies whether or
   *     not to skip UTF-8 validation for text and close messages
   */
  constructor(options = {}) {
    super();

    this._allowSynchronousEvents =
      options.allowSynchronousEvents !== undefined
        ? options.allowSynchronousEvents
        : true;
    this._binaryType = options.binaryType || BINARY_TYPES[0];
    this._extensions = options.extensions || {};
    this._isServer = !!options.isServer;
    this._maxBufferedChunks = options.maxBufferedChunks | 0;
    this._maxFragments = options.maxFragments | 0;
    this._maxPayload = options.maxPayload | 0;
    this._skipUTF8Validation = !!options.skipUTF8Validation;
    this[kWebSocket] = undefined;

    this._bufferedBytes = 0;
    this._buffers = [];
    this._headIndex = 0;

    this._compressed = false;
    this._payloadLength = 0;
    this._mask = undefined;
    this._fragmented = 0;
    this._masked = false;
    this._fin = false;
    this._opcode = 0;

    this._totalPayloadLength = 0;
    this._messageLength = 0;
    this._numFragments = 0;
    this._fragments = [];

    this._errored = false;
    this._loop = false;
    this._state = GET_INFO;
  }

  /**
   * Implements `Writable.prototype._write()`.
   *
   * @param {Buffer} chunk The chunk of data to write
   * @param {String} encoding The character encoding of `chunk`
   * @param {Function} cb Callback
   * @private
   */
  _write(chunk, encoding, cb) {
    if (this._errored || (this._opcode === 0x08 && this._state === GET_INFO)) {
      cb();
      return;
    }

    if (
      this._maxBufferedChunks > 0 &&
      this._buffers.length >= this._maxBufferedChunks
    ) {
      cb(
        this.createError(
          RangeError,
          'Too many buffered chunks',
          false,
          1008,
          'WS_ERR_TOO_MANY_BUFFERED_PARTS'
        )
      );
      return;
    }

    this._bufferedBytes += chunk.length;
    this._buffers.push(chunk);
    this.startLoop(cb);
  }

  /**
   * Consumes `n` bytes from the buffered data.
   *
   * @param {Number} n The number of bytes to consume
   * @return {Buffer} The consumed bytes
   * @private
   */
  consume(n) {
    this._bufferedBytes -= n;

    const head = this._buffers[this._headIndex];

    if (n === head.length) {
      this._headIndex++;

      if (
        !this._fin &&
        !this._compressed &&
        this._state === GET_DATA &&
        head.length !== head.buffer.byteLength
      ) {
        //
        // The payload of non-final fragments is copied into unpooled buffers to
        // not retain the whole underlying backing `ArrayBuffer` until the
        // message is complete.
        //
        const dst = Buffer.allocUnsafeSlow(n);
        dst.set(head);
        return dst;
      }

      return head;
    }

    if (n < head.length) {
      this._buffers[this._headIndex] = new FastBuffer(
        head.buffer,
        head.byteOffset + n,
        head.length - n
      );

      if (!this._fin && !this._compressed && this._state === GET_DATA) {
        const dst = Buffer.allocUnsafeSlow(n);
        dst.set(new Uint8Array(head.buffer, head.byteOffset, n));
        return dst;
      }

      return new FastBuffer(head.buffer, head.byteOffset, n);
    }

    let dst;

    if (!this._fin && !this._compressed && this._state === GET_DATA) {
      dst = Buffer.allocUnsafeSlow(n);
    } else {
      dst = Buffer.allocUnsafe(n);
    }

    do {
      const buf = this._buffers[this._headIndex];
      const offset = dst.length - n;

      if (n >= buf.length) {
        dst.set(buf, offset);
        this._headIndex++;
      } else {
        dst.set(new Uint8Array(buf.buffer, buf.byteOffset, n), offset);
        this._buffers[this._headIndex] = new FastBuffer(
          buf.buffer,
          buf.byteOffset + n,
          buf.length - n
        );
      }

      n -= buf.length;
    } while (n > 0);

    return dst;
  }

  /**
   * Flushes already consumed buffers.
   *
   * @private
   */
  flushConsumedBuffers() {
    if (this._headIndex === 0) return;

    this._buffers.splice(0, this._headIndex);
    this._headIndex = 0;
  }

  /**
   * Starts the parsing loop.
   *
   * @param {Function} cb Callback
   * @private
   */
  startLoop(cb) {
    this._loop = true;

    do {
      switch (this._state) {
        case GET_INFO:
          this.getInfo(cb);
          break;
        case GET_PAYLOAD_LENGTH_16:
          this.getPayloadLength16(cb);
          break;
        case GET_PAYLOAD_LENGTH_64:
          this.getPayloadLength64(cb);
          break;
        case GET_MASK:
          this.getMask();
          break;
        case GET_DATA:
          this.getData(cb);
          break;
        case INFLATING:
        case DEFER_EVENT:
          this.flushConsumedBuffers();
          this._loop = false;
          return;
      }
    } while (this._loop);

    this.flushConsumedBuffers();
    if (!this._errored) cb();
  }

  /**
   * Reads the first two bytes of a frame.
   *
   * @param {Function} cb Callback
   * @private
   */
  getInfo(cb) {
    if (this._bufferedBytes < 2) {
      this._loop = false;
      return;
    }

    let buf = this._buffers[this._headIndex];

    if (buf.length > 2) {
      //
      // Only advance `this._buffers[this._headIndex]` by 2 bytes. The first 2
      // bytes can be read directly from `buf` without allocating another buffer
      // via `this.consume(2)`.
      //
      this._bufferedBytes -= 2;
      this._buffers[this._headIndex] = new FastBuffer(
        buf.buffer,
        buf.byteOffset + 2,
        buf.length - 2
      );
    } else {
      buf = this.consume(2);
    }

    if ((buf[0] & 0x30) !== 0x00) {
      const error = this.createError(
        RangeError,
        'RSV2 and RSV3 must be clear',
        true,
        1002,
        'WS_ERR_UNEXPECTED_RSV_2_3'
      );

      cb(error);
      return;
    }

    const compressed = (buf[0] & 0x40) === 0x40;

    if (compressed && !this._extensions[PerMessageDeflate.extensionName]) {
      const error = this.createError(
        RangeError,
        'RSV1 must be clear',
        true,
        1002,
        'WS_ERR_UNEXPECTED_RSV_1'
      );

      cb(error);
      return;
    }

    this._fin = (buf[0] & 0x80) === 0x80;
    this._opcode = buf[0] & 0x0f;
    this._payloadLength = buf[1] & 0x7f;

    if (this._opcode === 0x00) {
      if (compressed) {
        const error = this.createError(
          RangeError,
          'RSV1 must be clear',
          true,
          1002,
          'WS_ERR_UNEXPECTED_RSV_1'
        );

        cb(error);
        return;
      }

      if (!this._fragmented) {
        const error = this.createError(
          RangeError,
          'invalid opcode 0',
          true,
          1002,
          'WS_ERR_INVALID_OPCODE'
        );

        cb(error);
        return;
      }

      this._opcode = this._fragmented;
    } else if (this._opcode === 0x01 || this._opcode === 0x02) {
      if (this._fragmented) {
        const error = this.createError(
          RangeError,
          `invalid opcode ${this._opcode}`,
          true,
          1002,
          'WS_ERR_INVALID_OPCODE'
        );

        cb(error);
        return;
      }

      this._compressed = compressed;
    } else if (this._opcode > 0x07 && this._opcode < 0x0b) {
      if (!this._fin) {
        const error = this.createError(
          RangeError,
          'FIN must be set',
          true,
          1002,
          'WS_ERR_EXPECTED_FIN'
        );

        cb(error);
        return;
      }

      if (compressed) {
        const error = this.createError(
          RangeError,
          'RSV1 must be clear',
          true,
          1002,
          'WS_ERR_UNEXPECTED_RSV_1'
        );

        cb(error);
        return;
      }

      if (
        this._payloadLength > 0x7d ||
        (this._opcode === 0x08 && this._payloadLength === 1)
      ) {
        const error = this.createError(
          RangeError,
          `invalid payload length ${this._payloadLength}`,
          true,
          1002,
          'WS_ERR_INVALID_CONTROL_PAYLOAD_LENGTH'
        );

        cb(error);
        return;
      }
    } else {
      const error = this.createError(
        RangeError,
        `invalid opcode ${this._opcode}`,
        true,
        1002,
        'WS_ERR_INVALID_OPCODE'
      );

      cb(error);
      return;
    }

    if (!this._fin && !this._fragmented) this._fragmented = this._opcode;
    this._masked = (buf[1] & 0x80) === 0x80;

    if (this._isServer) {
      if (!this._masked) {
        const error = this.createError(
          RangeError,
          'MASK must be set',
          true,
          1002,
          'WS_ERR_EXPECTED_MASK'
        );

        cb(error);
        return;
      }
    } else if (this._masked) {
      const error = this.createError(
        RangeError,
        'MASK must be clear',
        true,
        1002,
        'WS_ERR_UNEXPECTED_MASK'
      );

      cb(error);
      return;
    }

    if (this._payloadLength === 126) this._state = GET_PAYLOAD_LENGTH_16;
    else if (this._payloadLength === 127) this._state = GET_PAYLOAD_LENGTH_64;
    else this.haveLength(cb);
  }

  /**
   * Gets extended payload length (7+16).
   *
   * @param {Function} cb Callback
   * @private
   */
  getPayloadLength16(cb) {
    if (this._bufferedBytes < 2) {
      this._loop = false;
      return;
    }

    this._payloadLength = this.consume(2).readUInt16BE(0);
    this.haveLength(cb);
  }

  /**
   * Gets extended payload length (7+64).
   *
   * @param {Function} cb Callback
   * @private
   */
  getPayloadLength64(cb) {
    if (this._bufferedBytes < 8) {
      this._loop = false;
      return;
    }

    const buf = this.consume(8);
    const num = buf.readUInt32BE(0);

    //
    // The maximum safe integer in JavaScript is 2^53 - 1. An error is returned
    // if payload length is greater than this number.
    //
    if (num > Math.pow(2, 53 - 32) - 1) {
      const error = this.createError(
        RangeError,
        'Unsupported WebSocket frame: payload length > 2^53 - 1',
        false,
        1009,
        'WS_ERR_UNSUPPORTED_DATA_PAYLOAD_LENGTH'
      );

      cb(error);
      return;
    }

    this._payloadLength = num * Math.pow(2, 32) + buf.readUInt32BE(4);
    this.haveLength(cb);
  }

  /**
   * Payload length has been read.
   *
   * @param {Function} cb Callback
   * @private
   */
  haveLength(cb) {
    if (this._payloadLength && this._opcode < 0x08) {
      this._totalPayloadLength += this._payloadLength;
      if (this._totalPayloadLength > this._maxPayload && this._maxPayload > 0) {
        const error = this.createError(
          RangeError,
          'Max payload size exceeded',
          false,
          1009,
          'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH'
        );

        cb(error);
        return;
      }
    }

    if (this._masked) this._state = GET_MASK;
    else this._state = GET_DATA;
  }

  /**
   * Reads mask bytes.
   *
   * @private
   */
  getMask() {
    if (this._bufferedBytes < 4) {
      this._loop = false;
      return;
    }

    this._mask = this.consume(4);
    this._state = GET_DATA;
  }

  /**
   * Reads data bytes.
   *
   * @param {Function} cb Callback
   * @private
   */
  getData(cb) {
    let data = EMPTY_BUFFER;

    if (this._payloadLength) {
      if (this._bufferedBytes < this._payloadLength) {
        this._loop = false;
        return;
      }

      data = this.consume(this._payloadLength);

      if (
        this._masked &&
        (this._mask[0] | this._mask[1] | this._mask[2] | this._mask[3]) !== 0
      ) {
        unmask(data, this._mask);
      }
    }

    //
    // The mask is a view into the buffer the stream delivered, which is commonly
    // 64 KiB, and it is not needed once the payload above has been unmasked.
    // Leaving it set would pin that whole buffer until the next frame arrives,
    // which on an idle connection can be indefinitely.
    //
    this._mask = undefined;

    if (this._opcode > 0x07) {
      this.controlMessage(data, cb);
      return;
    }

    if (this._maxFragments > 0 && ++this._numFragments > this._maxFragments) {
      const error = this.createError(
        RangeError,
        'Too many message fragments',
        false,
        1008,
        'WS_ERR_TOO_MANY_BUFFERED_PARTS'
      );

      cb(error);
      return;
    }

    if (this._compressed) {
      this._state = INFLATING;
      this.decompress(data, cb);
      return;
    }

    if (data.length) {
      //
      // This message is not compressed so its length is the sum of the payload
      // length of all fragments.
      //
      this._messageLength = this._totalPayloadLength;
      this._fragments.push(data);
    }

    this.dataMessage(cb);
  }

  /**
   * Decompresses data.
   *
   * @param {Buffer} data Compressed data
   * @param {Function} cb Callback
   * @private
   */
  decompress(data, cb) {
    const perMessageDeflate = this._extensions[PerMessageDeflate.extensionName];

    perMessageDeflate.decompress(data, this._fin, (err, buf) => {
      if (err) return cb(err);

      if (buf.length) {
        this._messageLength += buf.length;
        if (this._messageLength > this._maxPayload && this._maxPayload > 0) {
          const error = this.createError(
            RangeError,
            'Max payload size exceeded',
            false,
            1009,
            'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH'
          );

          cb(error);
          return;
        }

        this._fragments.push(buf);
      }

      this.dataMessage(cb);
      if (this._state === GET_INFO) this.startLoop(cb);
    });
  }

  /**
   * Handles a data message.
   *
   * @param {Function} cb Callback
   * @private
   */
  dataMessage(cb) {
    if (!this._fin) {
      this._state = GET_INFO;
      return;
    }

    const messageLength = this._messageLength;
    const fragments = this._fragments;

    this._totalPayloadLength = 0;
    this._messageLength = 0;
    this._fragmented = 0;
    this._numFragments = 0;
    this._fragments = [];

    if (this._opcode === 2) {
      let data;

      if (this._binaryType === 'nodebuffer') {
        data = concat(fragments, messageLength);
      } else if (this._binaryType === 'arraybuffer') {
        data = toArrayBuffer(concat(fragments, messageLength));
      } else if (this._binaryType === 'blob') {
        data = new Blob(fragments);
      } else {
        data = fragments;
      }

      if (this._allowSynchronousEvents) {
        this.emit('message', data, true);
        this._state = GET_INFO;
      } else {
        this._state = DEFER_EVENT;
        setImmediate(() => {
          this.emit('message', data, true);
          this._state = GET_INFO;
          this.startLoop(cb);
        });
      }
    } else {
      const buf = concat(fragments, messageLength);

      if (!this._skipUTF8Validation && !isValidUTF8(buf)) {
        const error = this.createError(
          Error,
          'invalid UTF-8 sequence',
          true,
          1007,
          'WS_ERR_INVALID_UTF8'
        );

        cb(error);
        return;
      }

      if (this._state === INFLATING || this._allowSynchronousEvents) {
        this.emit('message', buf, false);
        this._state = GET_INFO;
      } else {
        this._state = DEFER_EVENT;
        setImmediate(() => {
          this.emit('message', buf, false);
          this._state = GET_INFO;
          this.startLoop(cb);
        });
      }
    }
  }

  /**
   * Handles a control message.
   *
   * @param {Buffer} data Data to handle
   * @return {(Error|RangeError|undefined)} A possible error
   * @private
   */
  controlMessage(data, cb) {
    if (this._opcode === 0x08) {
      if (data.length === 0) {
        this._loop = false;
        this.emit('conclude', 1005, EMPTY_BUFFER);
        this.end();
      } else {
        const code = data.readUInt16BE(0);

        if (!isValidStatusCode(code)) {
          const error = this.createError(
            RangeError,
            `invalid status code ${code}`,
            true,
            1002,
            'WS_ERR_INVALID_CLOSE_CODE'
          );

          cb(error);
          return;
        }

        const buf = new FastBuffer(
          data.buffer,
          data.byteOffset + 2,
          data.length - 2
        );

        if (!this._skipUTF8Validation && !isValidUTF8(buf)) {
          const error = this.createError(
            Error,
            'invalid UTF-8 sequence',
            true,
            1007,
            'WS_ERR_INVALID_UTF8'
          );

          cb(error);
          return;
        }

        this._loop = false;
        this.emit('conclude', code, buf);
        this.end();
      }

      this._state = GET_INFO;
      return;
    }

    if (this._allowSynchronousEvents) {
      this.emit(this._opcode === 0x09 ? 'ping' : 'pong', data);
      this._state = GET_INFO;
    } else {
      this._state = DEFER_EVENT;
      setImmediate(() => {
        this.emit(this._opcode === 0x09 ? 'ping' : 'pong', data);
        this._state = GET_INFO;
        this.startLoop(cb);
      });
    }
  }

  /**
   * Builds an error object.
   *
   * @param {function(new:Error|RangeError)} ErrorCtor The error constructor
   * @param {String} message The error message
   * @param {Boolean} prefix Specifies whether or not to add a default prefix to
   *     `message`
   * @param {Number} statusCode The status code
   * @param {String} errorCode The exposed error code
   * @return {(Error|RangeError)} The error
   * @private
   */
  createError(ErrorCtor, message, prefix, statusCode, errorCode) {
    this._loop = false;
    this._errored = true;

    const err = new ErrorCtor(
      prefix ? `Invalid WebSocket frame: ${message}` : message
    );

    Error.captureStackTrace(err, this.createError);
    err.code = errorCode;
    err[kStatusCode] = statusCode;
    return err;
  }
}

module.exports = Receiver;


/***/ }),

/***/ 7389:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

/* eslint no-unused-vars: ["error", { "varsIgnorePattern": "^Duplex" }] */



const { Duplex } = __webpack_require__(2203);
const { randomFillSync } = __webpack_require__(6982);
const {
  types: { isUint8Array }
} = __webpack_require__(9023);

const PerMessageDeflate = __webpack_require__(4376);
const { EMPTY_BUFFER, kWebSocket, NOOP } = __webpack_require__(1791);
const { isBlob, isValidStatusCode } = __webpack_require__(8996);
const { mask: applyMask, toBuffer } = __webpack_require__(5803);

const kByteLength = Symbol('kByteLength');
const maskBuffer = Buffer.alloc(4);
const RANDOM_POOL_SIZE = 8 * 1024;
let randomPool;
let randomPoolPointer = RANDOM_POOL_SIZE;

const DEFAULT = 0;
const DEFLATING = 1;
const GET_BLOB_DATA = 2;

/**
 * HyBi Sender implementation.
 */
class Sender {
  /**
   * Creates a Sender instance.
   *
   * @param {Duplex} socket The connection socket
   * @param {Object} [extensions] An object containing the negotiated extensions
   * @param {Function} [generateMask] The function used to generate the masking
   *     key
   */
  constructor(socket, extensions, generateMask) {
    this._extensions = extensions || {};

    if (generateMask) {
      this._generateMask = generateMask;
      this._maskBuffer = Buffer.alloc(4);
    }

    this._socket = socket;

    this._firstFragment = true;
    this._compress = false;

    this._bufferedBytes = 0;
    this._queue = [];
    this._state = DEFAULT;
    this.onerror = NOOP;
    this[kWebSocket] = undefined;
  }

  /**
   * Frames a piece of data according to the HyBi WebSocket protocol.
   *
   * @param {(Buffer|String)} data The data to frame
   * @param {Object} options Options object
   * @param {Boolean} [options.fin=false] Specifies whether or not to set the
   *     FIN bit
   * @param {Function} [options.generateMask] The function used to generate the
   *     masking key
   * @param {Boolean} [options.mask=false] Specifies whether or not to mask
   *     `data`
   * @param {Buffer} [options.maskBuffer] The buffer used to store the masking
   *     key
   * @param {Number} options.opcode The opcode
   * @param {Boolean} [options.readOnly=false] Specifies whether `data` can be
   *     modified
   * @param {Boolean} [options.rsv1=false] Specifies whether or not to set the
   *     RSV1 bit
   * @return {(Buffer|String)[]} The framed data
   * @public
   */
  static frame(data, options) {
    let mask;
    let merge = false;
    let offset = 2;
    let skipMasking = false;

    if (options.mask) {
      mask = options.maskBuffer || maskBuffer;

      if (options.generateMask) {
        options.generateMask(mask);
      } else {
        if (randomPoolPointer === RANDOM_POOL_SIZE) {
          /* istanbul ignore else  */
          if (randomPool === undefined) {
            //
            // This is lazily initialized because server-sent frames must not
            // be masked so it may never be used.
            //
            randomPool = Buffer.alloc(RANDOM_POOL_SIZE);
          }

          randomFillSync(randomPool, 0, RANDOM_POOL_SIZE);
          randomPoolPointer = 0;
        }

        mask[0] = randomPool[randomPoolPointer++];
        mask[1] = randomPool[randomPoolPointer++];
        mask[2] = randomPool[randomPoolPointer++];
        mask[3] = randomPool[randomPoolPointer++];
      }

      skipMasking = (mask[0] | mask[1] | mask[2] | mask[3]) === 0;
      offset = 6;
    }

    let dataLength;

    if (typeof data === 'string') {
      if (
        (!options.mask || skipMasking) &&
        options[kByteLength] !== undefined
      ) {
        dataLength = options[kByteLength];
      } else {
        data = Buffer.from(data);
        dataLength = data.length;
      }
    } else {
      dataLength = data.length;
      merge = options.mask && options.readOnly && !skipMasking;
    }

    let payloadLength = dataLength;

    if (dataLength >= 65536) {
      offset += 8;
      payloadLength = 127;
    } else if (dataLength > 125) {
      offset += 2;
      payloadLength = 126;
    }

    const target = Buffer.allocUnsafe(merge ? dataLength + offset : offset);

    target[0] = options.fin ? options.opcode | 0x80 : options.opcode;
    if (options.rsv1) target[0] |= 0x40;

    target[1] = payloadLength;

    if (payloadLength === 126) {
      target.writeUInt16BE(dataLength, 2);
    } else if (payloadLength === 127) {
      target[2] = target[3] = 0;
      target.writeUIntBE(dataLength, 4, 6);
    }

    if (!options.mask) {
      return dataLength ? [target, data] : [target];
    }

    target[1] |= 0x80;
    target[offset - 4] = mask[0];
    target[offset - 3] = mask[1];
    target[offset - 2] = mask[2];
    target[offset - 1] = mask[3];

    if (!dataLength) return [target];
    if (skipMasking) return [target, data];

    if (merge) {
      applyMask(data, mask, target, offset, dataLength);
      return [target];
    }

    applyMask(data, mask, data, 0, dataLength);
    return [target, data];
  }

  /**
   * Sends a close message to the other peer.
   *
   * @param {Number} [code] The status code component of the body
   * @param {(String|Buffer)} [data] The message component of the body
   * @param {Boolean} [mask=false] Specifies whether or not to mask the message
   * @param {Function} [cb] Callback
   * @public
   */
  close(code, data, mask, cb) {
    let buf;

    if (code === undefined) {
      buf = EMPTY_BUFFER;
    } else if (typeof code !== 'number' || !isValidStatusCode(code)) {
      throw new TypeError('First argument must be a valid error code number');
    } else if (data === undefined || !data.length) {
      buf = Buffer.allocUnsafe(2);
      buf.writeUInt16BE(code, 0);
    } else {
      const length = Buffer.byteLength(data);

      if (length > 123) {
        throw new RangeError('The message must not be greater than 123 bytes');
      }

      buf = Buffer.allocUnsafe(2 + length);
      buf.writeUInt16BE(code, 0);

      if (typeof data === 'string') {
        buf.write(data, 2);
      } else if (isUint8Array(data)) {
        buf.set(data, 2);
      } else {
        throw new TypeError('Second argument must be a string or a Uint8Array');
      }
    }

    const options = {
      [kByteLength]: buf.length,
      fin: true,
      generateMask: this._generateMask,
      mask,
      maskBuffer: this._maskBuffer,
      opcode: 0x08,
      readOnly: false,
      rsv1: false
    };

    if (this._state !== DEFAULT) {
      this.enqueue([this.dispatch, buf, false, options, cb]);
    } else {
      this.sendFrame(Sender.frame(buf, options), cb);
    }
  }

  /**
   * Sends a ping message to the other peer.
   *
   * @param {*} data The message to send
   * @param {Boolean} [mask=false] Specifies whether or not to mask `data`
   * @param {Function} [cb] Callback
   * @public
   */
  ping(data, mask, cb) {
    let byteLength;
    let readOnly;

    if (typeof data === 'string') {
      byteLength = Buffer.byteLength(data);
      readOnly = false;
    } else if (isBlob(data)) {
      byteLength = data.size;
      readOnly = false;
    } else {
      data = toBuffer(data);
      byteLength = data.length;
      readOnly = toBuffer.readOnly;
    }

    if (byteLength > 125) {
      throw new RangeError('The data size must not be greater than 125 bytes');
    }

    const options = {
      [kByteLength]: byteLength,
      fin: true,
      generateMask: this._generateMask,
      mask,
      maskBuffer: this._maskBuffer,
      opcode: 0x09,
      readOnly,
      rsv1: false
    };

    if (isBlob(data)) {
      if (this._state !== DEFAULT) {
        this.enqueue([this.getBlobData, data, false, options, cb]);
      } else {
        this.getBlobData(data, false, options, cb);
      }
    } else if (this._state !== DEFAULT) {
      this.enqueue([this.dispatch, data, false, options, cb]);
    } else {
      this.sendFrame(Sender.frame(data, options), cb);
    }
  }

  /**
   * Sends a pong message to the other peer.
   *
   * @param {*} data The message to send
   * @param {Boolean} [mask=false] Specifies whether or not to mask `data`
   * @param {Function} [cb] Callback
   * @public
   */
  pong(data, mask, cb) {
    let byteLength;
    let readOnly;

    if (typeof data === 'string') {
      byteLength = Buffer.byteLength(data);
      readOnly = false;
    } else if (isBlob(data)) {
      byteLength = data.size;
      readOnly = false;
    } else {
      data = toBuffer(data);
      byteLength = data.length;
      readOnly = toBuffer.readOnly;
    }

    if (byteLength > 125) {
      throw new RangeError('The data size must not be greater than 125 bytes');
    }

    const options = {
      [kByteLength]: byteLength,
      fin: true,
      generateMask: this._generateMask,
      mask,
      maskBuffer: this._maskBuffer,
      opcode: 0x0a,
      readOnly,
      rsv1: false
    };

    if (isBlob(data)) {
      if (this._state !== DEFAULT) {
        this.enqueue([this.getBlobData, data, false, options, cb]);
      } else {
        this.getBlobData(data, false, options, cb);
      }
    } else if (this._state !== DEFAULT) {
      this.enqueue([this.dispatch, data, false, options, cb]);
    } else {
      this.sendFrame(Sender.frame(data, options), cb);
    }
  }

  /**
   * Sends a data message to the other peer.
   *
   * @param {*} data The message to send
   * @param {Object} options Options object
   * @param {Boolean} [options.binary=false] Specifies whether `data` is binary
   *     or text
   * @param {Boolean} [options.compress=false] Specifies whether or not to
   *     compress `data`
   * @param {Boolean} [options.fin=false] Specifies whether the fragment is the
   *     last one
   * @param {Boolean} [options.mask=false] Specifies whether or not to mask
   *     `data`
   * @param {Function} [cb] Callback
   * @public
   */
  send(data, options, cb) {
    const perMessageDeflate = this._extensions[PerMessageDeflate.extensionName];
    let opcode = options.binary ? 2 : 1;
    let rsv1 = options.compress;

    let byteLength;
    let readOnly;

    if (typeof data === 'string') {
      byteLength = Buffer.byteLength(data);
      readOnly = false;
    } else if (isBlob(data)) {
      byteLength = data.size;
      readOnly = false;
    } else {
      data = toBuffer(data);
      byteLength = data.length;
      readOnly = toBuffer.readOnly;
    }

    if (this._firstFragment) {
      this._firstFragment = false;
      if (
        rsv1 &&
        perMessageDeflate &&
        perMessageDeflate.params[
          perMessageDeflate._isServer
            ? 'server_no_context_takeover'
            : 'client_no_context_takeover'
        ]
      ) {
        rsv1 = byteLength >= perMessageDeflate._threshold;
      }
      this._compress = rsv1;
    } else {
      rsv1 = false;
      opcode = 0;
    }

    if (options.fin) this._firstFragment = true;

    const opts = {
      [kByteLength]: byteLength,
      fin: options.fin,
      generateMask: this._generateMask,
      mask: options.mask,
      maskBuffer: this._maskBuffer,
      opcode,
      readOnly,
      rsv1
    };

    if (isBlob(data)) {
      if (this._state !== DEFAULT) {
        this.enqueue([this.getBlobData, data, this._compress, opts, cb]);
      } else {
        this.getBlobData(data, this._compress, opts, cb);
      }
    } else if (this._state !== DEFAULT) {
      this.enqueue([this.dispatch, data, this._compress, opts, cb]);
    } else {
      this.dispatch(data, this._compress, opts, cb);
    }
  }

  /**
   * Gets the contents of a blob as binary data.
   *
   * @param {Blob} blob The blob
   * @param {Boolean} [compress=false] Specifies whether or not to compress
   *     the data
   * @param {Object} options Options object
   * @param {Boolean} [options.fin=false] Specifies whether or not to set the
   *     FIN bit
   * @param {Function} [options.generateMask] The function used to generate the
   *     masking key
   * @param {Boolean} [options.mask=false] Specifies whether or not to mask
   *     `data`
   * @param {Buffer} [options.maskBuffer] The buffer used to store the masking
   *     key
   * @param {Number} options.opcode The opcode
   * @param {Boolean} [options.readOnly=false] Specifies whether `data` can be
   *     modified
   * @param {Boolean} [options.rsv1=false] Specifies whether or not to set the
   *     RSV1 bit
   * @param {Function} [cb] Callback
   * @private
   */
  getBlobData(blob, compress, options, cb) {
    this._bufferedBytes += options[kByteLength];
    this._state = GET_BLOB_DATA;

    blob
      .arrayBuffer()
      .then((arrayBuffer) => {
        if (this._socket.destroyed) {
          const err = new Error(
            'The socket was closed while the blob was being read'
          );

          //
          // `callCallbacks` is called in the next tick to ensure that errors
          // that might be thrown in the callbacks behave like errors thrown
          // outside the promise chain.
          //
          process.nextTick(callCallbacks, this, err, cb);
          return;
        }

        this._bufferedBytes -= options[kByteLength];
        const data = toBuffer(arrayBuffer);

        if (!compress) {
          this._state = DEFAULT;
          this.sendFrame(Sender.frame(data, options), cb);
          this.dequeue();
        } else {
          this.dispatch(data, compress, options, cb);
        }
      })
      .catch((err) => {
        //
        // `onError` is called in the next tick for the same reason that
        // `callCallbacks` above is.
        //
        process.nextTick(onError, this, err, cb);
      });
  }

  /**
   * Dispatches a message.
   *
   * @param {(Buffer|String)} data The message to send
   * @param {Boolean} [compress=false] Specifies whether or not to compress
   *     `data`
   * @param {Object} options Options object
   * @param {Boolean} [options.fin=false] Specifies whether or not to set the
   *     FIN bit
   * @param {Function} [options.generateMask] The function used to generate the
   *     masking key
   * @param {Boolean} [options.mask=false] Specifies whether or not to mask
   *     `data`
   * @param {Buffer} [options.maskBuffer] The buffer used to store the masking
   *     key
   * @param {Number} options.opcode The opcode
   * @param {Boolean} [options.readOnly=false] Specifies whether `data` can be
   *     modified
   * @param {Boolean} [options.rsv1=false] Specifies whether or not to set the
   *     RSV1 bit
   * @param {Function} [cb] Callback
   * @private
   */
  dispatch(data, compress, options, cb) {
    if (!compress) {
      this.sendFrame(Sender.frame(data, options), cb);
      return;
    }

    const perMessageDeflate = this._extensions[PerMessageDeflate.extensionName];

    this._bufferedBytes += options[kByteLength];
    this._state = DEFLATING;
    perMessageDeflate.compress(data, options.fin, (_, buf) => {
      if (this._socket.destroyed) {
        const err = new Error(
          'The socket was closed while data was being compressed'
        );

        callCallbacks(this, err, cb);
        return;
      }

      this._bufferedBytes -= options[kByteLength];
      this._state = DEFAULT;
      options.readOnly = false;
      this.sendFrame(Sender.frame(buf, options), cb);
      this.dequeue();
    });
  }

  /**
   * Executes queued send operations.
   *
   * @private
   */
  dequeue() {
    while (this._state === DEFAULT && this._queue.length) {
      const params = this._queue.shift();

      this._bufferedBytes -= params[3][kByteLength];
      Reflect.apply(params[0], this, params.slice(1));
    }
  }

  /**
   * Enqueues a send operation.
   *
   * @param {Array} params Send operation parameters.
   * @private
   */
  enqueue(params) {
    this._bufferedBytes += params[3][kByteLength];
    this._queue.push(params);
  }

  /**
   * Sends a frame.
   *
   * @param {(Buffer | String)[]} list The frame to send
   * @param {Function} [cb] Callback
   * @private
   */
  sendFrame(list, cb) {
    if (list.length === 2) {
      this._socket.cork();
      this._socket.write(list[0]);
      this._socket.write(list[1], cb);
      this._socket.uncork();
    } else {
      this._socket.write(list[0], cb);
    }
  }
}

module.exports = Sender;

/**
 * Calls queued callbacks with an error.
 *
 * @param {Sender} sender The `Sender` instance
 * @param {Error} err The error to call the callbacks with
 * @param {Function} [cb] The first callback
 * @private
 */
function callCallbacks(sender, err, cb) {
  if (typeof cb === 'function') cb(err);

  for (let i = 0; i < sender._queue.length; i++) {
    const params = sender._queue[i];
    const callback = params[params.length - 1];

    if (typeof callback === 'function') callback(err);
  }
}

/**
 * Handles a `Sender` error.
 *
 * @param {Sender} sender The `Sender` instance
 * @param {Error} err The error
 * @param {Function} [cb] The first pending callback
 * @private
 */
function onError(sender, err, cb) {
  callCallbacks(sender, err, cb);
  sender.onerror(err);
}


/***/ }),

/***/ 6412:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

/* eslint no-unused-vars: ["error", { "varsIgnorePattern": "^WebSocket$" }] */


const WebSocket = __webpack_require__(6681);
const { Duplex } = __webpack_require__(2203);

/**
 * Emits the `'close'` event on a stream.
 *
 * @param {Duplex} stream The stream.
 * @private
 */
function emitClose(stream) {
  stream.emit('close');
}

/**
 * The listener of the `'end'` event.
 *
 * @private
 */
function duplexOnEnd() {
  if (!this.destroyed && this._writableState.finished) {
    this.destroy();
  }
}

/**
 * The listener of the `'error'` event.
 *
 * @param {Error} err The error
 * @private
 */
function duplexOnError(err) {
  this.removeListener('error', duplexOnError);
  this.destroy();
  if (this.listenerCount('error') === 0) {
    // Do not suppress the throwing behavior.
    this.emit('error', err);
  }
}

/**
 * Wraps a `WebSocket` in a duplex stream.
 *
 * @param {WebSocket} ws The `WebSocket` to wrap
 * @param {Object} [options] The options for the `Duplex` constructor
 * @return {Duplex} The duplex stream
 * @public
 */
function createWebSocketStream(ws, options) {
  let terminateOnDestroy = true;

  const duplex = new Duplex({
    ...options,
    autoDestroy: false,
    emitClose: false,
    objectMode: false,
    writableObjectMode: false
  });

  ws.on('message', function message(msg, isBinary) {
    const data =
      !isBinary && duplex._readableState.objectMode ? msg.toString() : msg;

    if (!duplex.push(data)) ws.pause();
  });

  ws.once('error', function error(err) {
    if (duplex.destroyed) return;

    // Prevent `ws.terminate()` from being called by `duplex._destroy()`.
    //
    // - If the `'error'` event is emitted before the `'open'` event, then
    //   `ws.terminate()` is a noop as no socket is assigned.
    // - Otherwise, the error is re-emitted by the listener of the `'error'`
    //   event of the `Receiver` object. The listener already closes the
    //   connection by calling `ws.close()`. This allows a close frame to be
    //   sent to the other peer. If `ws.terminate()` is called right after this,
    //   then the close frame might not be sent.
    terminateOnDestroy = false;
    duplex.destroy(err);
  });

  ws.once('close', function close() {
    if (duplex.destroyed) return;

    duplex.push(null);
  });

  duplex._destroy = function (err, callback) {
    if (ws.readyState === ws.CLOSED) {
      callback(err);
      process.nextTick(emitClose, duplex);
      return;
    }

    let called = false;

    ws.once('error', function error(err) {
      called = true;
      callback(err);
    });

    ws.once('close', function close() {
      if (!called) callback(err);
      process.nextTick(emitClose, duplex);
    });

    if (terminateOnDestroy) ws.terminate();
  };

  duplex._final = function (callback) {
    if (ws.readyState === ws.CONNECTING) {
      ws.once('open', function open() {
        duplex._final(callback);
      });
      return;
    }

    // If the value of the `_socket` property is `null` it means that `ws` is a
    // client websocket and the handshake failed. In fact, when this happens, a
    // socket is never assigned to the websocket. Wait for the `'error'` event
    // that will be emitted by the websocket.
    if (ws._socket === null) return;

    if (ws._socket._writableState.finished) {
      callback();
      if (duplex._readableState.endEmitted) duplex.destroy();
    } else {
      ws._socket.once('finish', function finish() {
        // `duplex` is not destroyed here because the `'end'` event will be
        // emitted on `duplex` after this `'finish'` event. The EOF signaling
        // `null` chunk is, in fact, pushed when the websocket emits `'close'`.
        callback();
      });
      ws.close();
    }
  };

  duplex._read = function () {
    if (ws.isPaused) ws.resume();
  };

  duplex._write = function (chunk, encoding, callback) {
    if (ws.readyState === ws.CONNECTING) {
      ws.once('open', function open() {
        duplex._write(chunk, encoding, callback);
      });
      return;
    }

    ws.send(chunk, callback);
  };

  duplex.on('end', duplexOnEnd);
  duplex.on('error', duplexOnError);
  return duplex;
}

module.exports = createWebSocketStream;


/***/ }),

/***/ 3332:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const { tokenChars } = __webpack_require__(8996);

/**
 * Parses the `Sec-WebSocket-Protocol` header into a set of subprotocol names.
 *
 * @param {String} header The field value of the header
 * @return {Set} The subprotocol names
 * @public
 */
function parse(header) {
  const protocols = new Set();
  let start = -1;
  let end = -1;
  let i = 0;

  for (i; i < header.length; i++) {
    const code = header.charCodeAt(i);

    if (end === -1 && tokenChars[code] === 1) {
      if (start === -1) start = i;
    } else if (
      i !== 0 &&
      (code === 0x20 /* ' ' */ || code === 0x09) /* '\t' */
    ) {
      if (end === -1 && start !== -1) end = i;
    } else if (code === 0x2c /* ',' */) {
      if (start === -1) {
        throw new SyntaxError(`Unexpected character at index ${i}`);
      }

      if (end === -1) end = i;

      const protocol = header.slice(start, end);

      if (protocols.has(protocol)) {
        throw new SyntaxError(`The "${protocol}" subprotocol is duplicated`);
      }

      protocols.add(protocol);
      start = end = -1;
    } else {
      throw new SyntaxError(`Unexpected character at index ${i}`);
    }
  }

  if (start === -1 || end !== -1) {
    throw new SyntaxError('Unexpected end of input');
  }

  const protocol = header.slice(start, i);

  if (protocols.has(protocol)) {
    throw new SyntaxError(`The "${protocol}" subprotocol is duplicated`);
  }

  protocols.add(protocol);
  return protocols;
}

module.exports = { parse };


/***/ }),

/***/ 8996:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const { isUtf8 } = __webpack_require__(2562);

const { hasBlob } = __webpack_require__(1791);

//
// Allowed token characters:
//
// '!', '#', '$', '%', '&', ''', '*', '+', '-',
// '.', 0-9, A-Z, '^', '_', '`', a-z, '|', '~'
//
// tokenChars[32] === 0 // ' '
// tokenChars[33] === 1 // '!'
// tokenChars[34] === 0 // '"'
// ...
//
// prettier-ignore
const tokenChars = [
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, // 0 - 15
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, // 16 - 31
  0, 1, 0, 1, 1, 1, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, // 32 - 47
  1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, // 48 - 63
  0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, // 64 - 79
  1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 1, 1, // 80 - 95
  1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, // 96 - 111
  1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 1, 0, 1, 0 // 112 - 127
];

/**
 * Checks if a status code is allowed in a close frame.
 *
 * @param {Number} code The status code
 * @return {Boolean} `true` if the status code is valid, else `false`
 * @public
 */
function isValidStatusCode(code) {
  return (
    (code >= 1000 &&
      code <= 1014 &&
      code !== 1004 &&
      code !== 1005 &&
      code !== 1006) ||
    (code >= 3000 && code <= 4999)
  );
}

/**
 * Checks if a given buffer contains only correct UTF-8.
 * Ported from https://www.cl.cam.ac.uk/%7Emgk25/ucs/utf8_check.c by
 * Markus Kuhn.
 *
 * @param {Buffer} buf The buffer to check
 * @return {Boolean} `true` if `buf` contains only correct UTF-8, else `false`
 * @public
 */
function _isValidUTF8(buf) {
  const len = buf.length;
  let i = 0;

  while (i < len) {
    if ((buf[i] & 0x80) === 0) {
      // 0xxxxxxx
      i++;
    } else if ((buf[i] & 0xe0) === 0xc0) {
      // 110xxxxx 10xxxxxx
      if (
        i + 1 === len ||
        (buf[i + 1] & 0xc0) !== 0x80 ||
        (buf[i] & 0xfe) === 0xc0 // Overlong
      ) {
        return false;
      }

      i += 2;
    } else if ((buf[i] & 0xf0) === 0xe0) {
      // 1110xxxx 10xxxxxx 10xxxxxx
      if (
        i + 2 >= len ||
        (buf[i + 1] & 0xc0) !== 0x80 ||
        (buf[i + 2] & 0xc0) !== 0x80 ||
        (buf[i] === 0xe0 && (buf[i + 1] & 0xe0) === 0x80) || // Overlong
        (buf[i] === 0xed && (buf[i + 1] & 0xe0) === 0xa0) // Surrogate (U+D800 - U+DFFF)
      ) {
        return false;
      }

      i += 3;
    } else if ((buf[i] & 0xf8) === 0xf0) {
      // 11110xxx 10xxxxxx 10xxxxxx 10xxxxxx
      if (
        i + 3 >= len ||
        (buf[i + 1] & 0xc0) !== 0x80 ||
        (buf[i + 2] & 0xc0) !== 0x80 ||
        (buf[i + 3] & 0xc0) !== 0x80 ||
        (buf[i] === 0xf0 && (buf[i + 1] & 0xf0) === 0x80) || // Overlong
        (buf[i] === 0xf4 && buf[i + 1] > 0x8f) ||
        buf[i] > 0xf4 // > U+10FFFF
      ) {
        return false;
      }

      i += 4;
    } else {
      return false;
    }
  }

  return true;
}

/**
 * Determines whether a value is a `Blob`.
 *
 * @param {*} value The value to be tested
 * @return {Boolean} `true` if `value` is a `Blob`, else `false`
 * @private
 */
function isBlob(value) {
  return (
    hasBlob &&
    typeof value === 'object' &&
    typeof value.arrayBuffer === 'function' &&
    typeof value.type === 'string' &&
    typeof value.stream === 'function' &&
    (value[Symbol.toStringTag] === 'Blob' ||
      value[Symbol.toStringTag] === 'File')
  );
}

module.exports = {
  isBlob,
  isValidStatusCode,
  isValidUTF8: _isValidUTF8,
  tokenChars
};

/* istanbul ignore else */
if (isUtf8) {
  module.exports.isValidUTF8 = function (buf) {
    return buf.length < 24 ? _isValidUTF8(buf) : isUtf8(buf);
  };
} else if (!process.env.WS_NO_UTF_8_VALIDATE) {
  try {
    const isValidUTF8 = __webpack_require__(33);

    module.exports.isValidUTF8 = function (buf) {
      return buf.length < 32 ? _isValidUTF8(buf) : isValidUTF8(buf);
    };
  } catch (e) {
    // Continue regardless of the error.
  }
}


/***/ }),

/***/ 129:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

/* eslint no-unused-vars: ["error", { "varsIgnorePattern": "^Duplex$", "caughtErrors": "none" }] */



const EventEmitter = __webpack_require__(4434);
const http = __webpack_require__(8611);
const { Duplex } = __webpack_require__(2203);
const { createHash } = __webpack_require__(6982);

const extension = __webpack_require__(1335);
const PerMessageDeflate = __webpack_require__(4376);
const subprotocol = __webpack_require__(3332);
const WebSocket = __webpack_require__(6681);
const { CLOSE_TIMEOUT, GUID, kWebSocket } = __webpack_require__(1791);

const keyRegex = /^[+/0-9A-Za-z]{22}==$/;

const RUNNING = 0;
const CLOSING = 1;
const CLOSED = 2;

/**
 * Class representing a WebSocket server.
 *
 * @extends EventEmitter
 */
class WebSocketServer extends EventEmitter {
  /**
   * Create a `WebSocketServer` instance.
   *
   * @param {Object} options Configuration options
   * @param {Boolean} [options.allowSynchronousEvents=true] Specifies whether
   *     any of the `'message'`, `'ping'`, and `'pong'` events can be emitted
   *     multiple times in the same tick
   * @param {Boolean} [options.autoPong=true] Specifies whether or not to
   *     automatically send a pong in response to a ping
   * @param {Number} [options.backlog=511] The maximum length of the queue of
   *     pending connections
   * @param {Boolean} [options.clientTracking=true] Specifies whether or not to
   *     track clients
   * @param {Number} [options.closeTimeout=30000] Duration in milliseconds to
   *     wait for the closing handshake to finish after `websocket.close()` is
   *     called
   * @param {Function} [options.handleProtocols] A hook to handle protocols
   * @param {String} [options.host] The hostname where to bind the server
   * @param {Number} [options.maxBufferedChunks=262144] The maximum number of
   *     buffered data chunks
   * @param {Number} [options.maxFragments=16384] The maximum number of message
   *     fragments
   * @param {Number} [options.maxPayload=104857600] The maximum allowed message
   *     size
   * @param {Number} [options.maxPendingAutoPongs=60] The maximum number of
   *     pending automatic pongs
   * @param {Boolean} [options.noServer=false] Enable no server mode
   * @param {String} [options.path] Accept only connections matching this path
   * @param {(Boolean|Object)} [options.perMessageDeflate=false] Enable/disable
   *     permessage-deflate
   * @param {Number} [options.port] The port where to bind the server
   * @param {(http.Server|https.Server)} [options.server] A pre-created HTTP/S
   *     server to use
   * @param {Boolean} [options.skipUTF8Validation=false] Specifies whether or
   *     not to skip UTF-8 validation for text and close messages
   * @param {Function} [options.verifyClient] A hook to reject connections
   * @param {Function} [options.WebSocket=WebSocket] Specifies the `WebSocket`
   *     class to use. It must be the `WebSocket` class or class that extends it
   * @param {Function} [callback] A listener for the `listening` event
   */
  constructor(options, callback) {
    super();

    options = {
      allowSynchronousEvents: true,
      autoPong: true,
      maxBufferedChunks: 256 * 1024,
      maxFragments: 16 * 1024,
      maxPayload: 100 * 1024 * 1024,
      maxPendingAutoPongs: 60,
      skipUTF8Validation: false,
      perMessageDeflate: false,
      handleProtocols: null,
      clientTracking: true,
      closeTimeout: CLOSE_TIMEOUT,
      verifyClient: null,
      noServer: false,
      backlog: null, // use default (511 as implemented in net.js)
      server: null,
      host: null,
      path: null,
      port: null,
      WebSocket,
      ...options
    };

    if (
      (options.port == null && !options.server && !options.noServer) ||
      (options.port != null && (options.server || options.noServer)) ||
      (options.server && options.noServer)
    ) {
      throw new TypeError(
        'One and only one of the "port", "server", or "noServer" options ' +
          'must be specified'
      );
    }

    if (options.port != null) {
      this._server = http.createServer((req, res) => {
        const body = http.STATUS_CODES[426];

        res.writeHead(426, {
          Connection: 'Upgrade',
          'Content-Length': body.length,
          'Content-Type': 'text/plain',
          Upgrade: 'websocket'
        });
        res.end(body);
      });
      this._server.listen(
        options.port,
        options.host,
        options.backlog,
        callback
      );
    } else if (options.server) {
      this._server = options.server;
    }

    if (this._server) {
      const emitConnection = this.emit.bind(this, 'connection');

      this._removeListeners = addListeners(this._server, {
        listening: this.emit.bind(this, 'listening'),
        error: this.emit.bind(this, 'error'),
        upgrade: (req, socket, head) => {
          this.handleUpgrade(req, socket, head, emitConnection);
        }
      });
    }

    if (options.perMessageDeflate === true) options.perMessageDeflate = {};
    if (options.clientTracking) {
      this.clients = new Set();
      this._shouldEmitClose = false;
    }

    this.options = options;
    this._state = RUNNING;
  }

  /**
   * Returns the bound address, the address family name, and port of the server
   * as reported by the operating system if listening on an IP socket.
   * If the server is listening on a pipe or UNIX domain socket, the name is
   * returned as a string.
   *
   * @return {(Object|String|null)} The address of the server
   * @public
   */
  address() {
    if (this.options.noServer) {
      throw new Error('The server is operating in "noServer" mode');
    }

    if (!this._server) return null;
    return this._server.address();
  }

  /**
   * Stop the server from accepting new connections and emit the `'close'` event
   * when all existing connections are closed.
   *
   * @param {Function} [cb] A one-time listener for the `'close'` event
   * @public
   */
  close(cb) {
    if (this._state === CLOSED) {
      if (cb) {
        this.once('close', () => {
          cb(new Error('The server is not running'));
        });
      }

      process.nextTick(emitClose, this);
      return;
    }

    if (cb) this.once('close', cb);

    if (this._state === CLOSING) return;
    this._state = CLOSING;

    if (this.options.noServer || this.options.server) {
      if (this._server) {
        this._removeListeners();
        this._removeListeners = this._server = null;
      }

      if (this.clients) {
        if (!this.clients.size) {
          process.nextTick(emitClose, this);
        } else {
          this._shouldEmitClose = true;
        }
      } else {
        process.nextTick(emitClose, this);
      }
    } else {
      const server = this._server;

      this._removeListeners();
      this._removeListeners = this._server = null;

      //
      // The HTTP/S server was created internally. Close it, and rely on its
      // `'close'` event.
      //
      server.close(() => {
        emitClose(this);
      });
    }
  }

  /**
   * See if a given request should be handled by this server instance.
   *
   * @param {http.IncomingMessage} req Request object to inspect
   * @return {Boolean} `true` if the request is valid, else `false`
   * @public
   */
  shouldHandle(req) {
    if (this.options.path) {
      const index = req.url.indexOf('?');
      const pathname = index !== -1 ? req.url.slice(0, index) : req.url;

      if (pathname !== this.options.path) return false;
    }

    return true;
  }

  /**
   * Handle a HTTP Upgrade request.
   *
   * @param {http.IncomingMessage} req The request object
   * @param {Duplex} socket The network socket between the server and client
   * @param {Buffer} head The first packet of the upgraded stream
   * @param {Function} cb Callback
   * @public
   */
  handleUpgrade(req, socket, head, cb) {
    socket.on('error', socketOnError);

    const key = req.headers['sec-websocket-key'];
    const upgrade = req.headers.upgrade;
    const version = req.headers['sec-websocket-version'];

    if (req.method !== 'GET') {
      const message = 'Invalid HTTP method';
      abortHandshakeOrEmitwsClientError(this, req, socket, 405, message, {
        Allow: 'GET'
      });
      return;
    }

    if (upgrade === undefined || upgrade.toLowerCase() !== 'websocket') {
      const message = 'Invalid Upgrade header';
      abortHandshakeOrEmitwsClientError(this, req, socket, 400, message);
      return;
    }

    if (key === undefined || !keyRegex.test(key)) {
      const message = 'Missing or invalid Sec-WebSocket-Key header';
      abortHandshakeOrEmitwsClientError(this, req, socket, 400, message);
      return;
    }

    if (version !== '13' && version !== '8') {
      const message = 'Missing or invalid Sec-WebSocket-Version header';
      abortHandshakeOrEmitwsClientError(this, req, socket, 400, message, {
        'Sec-WebSocket-Version': '13, 8'
      });
      return;
    }

    if (!this.shouldHandle(req)) {
      abortHandshake(socket, 400);
      return;
    }

    const secWebSocketProtocol = req.headers['sec-websocket-protocol'];
    let protocols = new Set();

    if (secWebSocketProtocol !== undefined) {
      try {
        protocols = subprotocol.parse(secWebSocketProtocol);
      } catch (err) {
        const message = 'Invalid Sec-WebSocket-Protocol header';
        abortHandshakeOrEmitwsClientError(this, req, socket, 400, message);
        return;
      }
    }

    const secWebSocketExtensions = req.headers['sec-websocket-extensions'];
    const extensions = {};

    if (
      this.options.perMessageDeflate &&
      secWebSocketExtensions !== undefined
    ) {
      const perMessageDeflate = new PerMessageDeflate({
        ...this.options.perMessageDeflate,
        isServer: true,
        maxPayload: this.options.maxPayload
      });

      try {
        const offers = extension.parse(secWebSocketExtensions);

        if (offers[PerMessageDeflate.extensionName]) {
          perMessageDeflate.accept(offers[PerMessageDeflate.extensionName]);
          extensions[PerMessageDeflate.extensionName] = perMessageDeflate;
        }
      } catch (err) {
        const message =
          'Invalid or unacceptable Sec-WebSocket-Extensions header';
        abortHandshakeOrEmitwsClientError(this, req, socket, 400, message);
        return;
      }
    }

    //
    // Optionally call external client verification handler.
    //
    if (this.options.verifyClient) {
      const info = {
        origin:
          req.headers[`${version === '8' ? 'sec-websocket-origin' : 'origin'}`],
        secure: !!(req.socket.authorized || req.socket.encrypted),
        req
      };

      if (this.options.verifyClient.length === 2) {
        this.options.verifyClient(info, (verified, code, message, headers) => {
          if (!verified) {
            return abortHandshake(socket, code || 401, message, headers);
          }

          this.completeUpgrade(
            extensions,
            key,
            protocols,
            req,
            socket,
            head,
            cb
          );
        });
        return;
      }

      if (!this.options.verifyClient(info)) return abortHandshake(socket, 401);
    }

    this.completeUpgrade(extensions, key, protocols, req, socket, head, cb);
  }

  /**
   * Upgrade the connection to WebSocket.
   *
   * @param {Object} extensions The accepted extensions
   * @param {String} key The value of the `Sec-WebSocket-Key` header
   * @param {Set} protocols The subprotocols
   * @param {http.IncomingMessage} req The request object
   * @param {Duplex} socket The network socket between the server and client
   * @param {Buffer} head The first packet of the upgraded stream
   * @param {Function} cb Callback
   * @throws {Error} If called more than once with the same socket
   * @private
   */
  completeUpgrade(extensions, key, protocols, req, socket, head, cb) {
    //
    // Destroy the socket if the client has already sent a FIN packet.
    //
    if (!socket.readable || !socket.writable) return socket.destroy();

    if (socket[kWebSocket]) {
      throw new Error(
        'server.handleUpgrade() was called more than once with the same ' +
          'socket, possibly due to a misconfiguration'
      );
    }

    if (this._state > RUNNING) return abortHandshake(socket, 503);

    const digest = createHash('sha1')
      .update(key + GUID)
      .digest('base64');

    const headers = [
      'HTTP/1.1 101 Switching Protocols',
      'Upgrade: websocket',
      'Connection: Upgrade',
      `Sec-WebSocket-Accept: ${digest}`
    ];

    const ws = new this.options.WebSocket(null, undefined, this.options);

    if (protocols.size) {
      //
      // Optionally call external protocol selection handler.
      //
      const protocol = this.options.handleProtocols
        ? this.options.handleProtocols(protocols, req)
        : protocols.values().next().value;

      if (protocol) {
        headers.push(`Sec-WebSocket-Protocol: ${protocol}`);
        ws._protocol = protocol;
      }
    }

    if (extensions[PerMessageDeflate.extensionName]) {
      const params = extensions[PerMessageDeflate.extensionName].params;
      const value = extension.format({
        [PerMessageDeflate.extensionName]: [params]
      });
      headers.push(`Sec-WebSocket-Extensions: ${value}`);
      ws._extensions = extensions;
    }

    //
    // Allow external modification/inspection of handshake headers.
    //
    this.emit('headers', headers, req);

    socket.write(headers.concat('\r\n').join('\r\n'));
    socket.removeListener('error', socketOnError);

    ws.setSocket(socket, head, {
      allowSynchronousEvents: this.options.allowSynchronousEvents,
      maxBufferedChunks: this.options.maxBufferedChunks,
      maxFragments: this.options.maxFragments,
      maxPayload: this.options.maxPayload,
      skipUTF8Validation: this.options.skipUTF8Validation
    });

    if (this.clients) {
      this.clients.add(ws);
      ws.on('close', () => {
        this.clients.delete(ws);

        if (this._shouldEmitClose && !this.clients.size) {
          process.nextTick(emitClose, this);
        }
      });
    }

    cb(ws, req);
  }
}

module.exports = WebSocketServer;

/**
 * Add event listeners on an `EventEmitter` using a map of <event, listener>
 * pairs.
 *
 * @param {EventEmitter} server The event emitter
 * @param {Object.<String, Function>} map The listeners to add
 * @return {Function} A function that will remove the added listeners when
 *     called
 * @private
 */
function addListeners(server, map) {
  for (const event of Object.keys(map)) server.on(event, map[event]);

  return function removeListeners() {
    for (const event of Object.keys(map)) {
      server.removeListener(event, map[event]);
    }
  };
}

/**
 * Emit a `'close'` event on an `EventEmitter`.
 *
 * @param {EventEmitter} server The event emitter
 * @private
 */
function emitClose(server) {
  server._state = CLOSED;
  server.emit('close');
}

/**
 * Handle socket errors.
 *
 * @private
 */
function socketOnError() {
  this.destroy();
}

/**
 * Close the connection when preconditions are not fulfilled.
 *
 * @param {Duplex} socket The socket of the upgrade request
 * @param {Number} code The HTTP response status code
 * @param {String} [message] The HTTP response body
 * @param {Object} [headers] Additional HTTP response headers
 * @private
 */
function abortHandshake(socket, code, message, headers) {
  //
  // The socket is writable unless the user destroyed or ended it before calling
  // `server.handleUpgrade()` or in the `verifyClient` function, which is a user
  // error. Handling this does not make much sense as the worst that can happen
  // is that some of the data written by the user might be discarded due to the
  // call to `socket.end()` below, which triggers an `'error'` event that in
  // turn causes the socket to be destroyed.
  //
  message = message || http.STATUS_CODES[code];
  headers = {
    Connection: 'close',
    'Content-Type': 'text/html',
    'Content-Length': Buffer.byteLength(message),
    ...headers
  };

  socket.once('finish', socket.destroy);

  socket.end(
    `HTTP/1.1 ${code} ${http.STATUS_CODES[code]}\r\n` +
      Object.keys(headers)
        .map((h) => `${h}: ${headers[h]}`)
        .join('\r\n') +
      '\r\n\r\n' +
      message
  );
}

/**
 * Emit a `'wsClientError'` event on a `WebSocketServer` if there is at least
 * one listener for it, otherwise call `abortHandshake()`.
 *
 * @param {WebSocketServer} server The WebSocket server
 * @param {http.IncomingMessage} req The request object
 * @param {Duplex} socket The socket of the upgrade request
 * @param {Number} code The HTTP response status code
 * @param {String} message The HTTP response body
 * @param {Object} [headers] The HTTP response headers
 * @private
 */
function abortHandshakeOrEmitwsClientError(
  server,
  req,
  socket,
  code,
  message,
  headers
) {
  if (server.listenerCount('wsClientError')) {
    const err = new Error(message);
    Error.captureStackTrace(err, abortHandshakeOrEmitwsClientError);

    server.emit('wsClientError', err, socket, req);
  } else {
    abortHandshake(socket, code, message, headers);
  }
}


/***/ }),

/***/ 6681:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

/* eslint no-unused-vars: ["error", { "varsIgnorePattern": "^Duplex|Readable$", "caughtErrors": "none" }] */



const EventEmitter = __webpack_require__(4434);
const https = __webpack_require__(5692);
const http = __webpack_require__(8611);
const net = __webpack_require__(9278);
const querystring = __webpack_require__(3480);
const tls = __webpack_require__(4756);
const { randomBytes, createHash } = __webpack_require__(6982);
const { Duplex, Readable } = __webpack_require__(2203);
const { URL } = __webpack_require__(7016);

const PerMessageDeflate = __webpack_require__(4376);
const Receiver = __webpack_require__(893);
const Sender = __webpack_require__(7389);
const { isBlob } = __webpack_require__(8996);

const {
  BINARY_TYPES,
  CLOSE_TIMEOUT,
  EMPTY_BUFFER,
  GUID,
  kForOnEventAttribute,
  kListener,
  kStatusCode,
  kWebSocket,
  NOOP
} = __webpack_require__(1791);
const {
  EventTarget: { addEventListener, removeEventListener }
} = __webpack_require__(4634);
const { format, parse } = __webpack_require__(1335);
const { toBuffer } = __webpack_require__(5803);

const kAborted = Symbol('kAborted');
const protocolVersions = [8, 13];
const readyStates = ['CONNECTING', 'OPEN', 'CLOSING', 'CLOSED'];
const subprotocolRegex = /^[!#$%&'*+\-.0-9A-Z^_`|a-z~]+$/;

/**
 * Class representing a WebSocket.
 *
 * @extends EventEmitter
 */
class WebSocket extends EventEmitter {
  /**
   * Create a new `WebSocket`.
   *
   * @param {(String|URL)} address The URL to which to connect
   * @param {(String|String[])} [protocols] The subprotocols
   * @param {Object} [options] Connection options
   */
  constructor(address, protocols, options) {
    super();

    this._binaryType = BINARY_TYPES[0];
    this._closeCode = 1006;
    this._closeFrameReceived = false;
    this._closeFrameSent = false;
    this._closeMessage = EMPTY_BUFFER;
    this._closeTimer = null;
    this._errorEmitted = false;
    this._extensions = {};
    this._paused = false;
    this._protocol = '';
    this._readyState = WebSocket.CONNECTING;
    this._receiver = null;
    this._sender = null;
    this._socket = null;

    if (address !== null) {
      this._bufferedAmount = 0;
      this._isServer = false;
      this._redirects = 0;

      if (protocols === undefined) {
        if (!options || options.protocols === undefined) {
          protocols = [];
        } else if (Array.isArray(options.protocols)) {
          protocols = options.protocols;
        } else {
          protocols = [options.protocols];
        }
      } else if (!Array.isArray(protocols)) {
        if (typeof protocols === 'object' && protocols !== null) {
          options = protocols;

          if (options.protocols === undefined) {
            protocols = [];
          } else if (Array.isArray(options.protocols)) {
            protocols = options.protocols;
          } else {
            protocols = [options.protocols];
          }
        } else {
          protocols = [protocols];
        }
      }

      options = initAsClient(this, address, protocols, options);
    } else {
      this._isServer = true;
    }

    if (options.autoPong) {
      this._autoPong = true;
      this._autoPongComplete = () => autoPongComplete(this);
      this._pendingAutoPongs = 0;
      this._maxPendingAutoPongs = options.maxPendingAutoPongs | 0;
    }

    this._closeTimeout = options.closeTimeout;
  }

  /**
   * For historical reasons, the custom "nodebuffer" type is used by the default
   * instead of "blob".
   *
   * @type {String}
   */
  get binaryType() {
    return this._binaryType;
  }

  set binaryType(type) {
    if (!BINARY_TYPES.includes(type)) return;

    this._binaryType = type;

    //
    // Allow to change `binaryType` on the fly.
    //
    if (this._receiver) this._receiver._binaryType = type;
  }

  /**
   * @type {Number}
   */
  get bufferedAmount() {
    if (!this._socket) return this._bufferedAmount;

    return this._socket._writableState.length + this._sender._bufferedBytes;
  }

  /**
   * @type {String}
   */
  get extensions() {
    return Object.keys(this._extensions).join();
  }

  /**
   * @type {Boolean}
   */
  get isPaused() {
    return this._paused;
  }

  /**
   * @type {Function}
   */
  /* istanbul ignore next */
  get onclose() {
    return null;
  }

  /**
   * @type {Function}
   */
  /* istanbul ignore next */
  get onerror() {
    return null;
  }

  /**
   * @type {Function}
   */
  /* istanbul ignore next */
  get onopen() {
    return null;
  }

  /**
   * @type {Function}
   */
  /* istanbul ignore next */
  get onmessage() {
    return null;
  }

  /**
   * @type {String}
   */
  get protocol() {
    return this._protocol;
  }

  /**
   * @type {Number}
   */
  get readyState() {
    return this._readyState;
  }

  /**
   * @type {String}
   */
  get url() {
    return this._url;
  }

  /**
   * Set up the socket and the internal resources.
   *
   * @param {Duplex} socket The network socket between the server and client
   * @param {Buffer} head The first packet of the upgraded stream
   * @param {Object} options Options object
   * @param {Boolean} [options.allowSynchronousEvents=false] Specifies whether
   *     any of the `'message'`, `'ping'`, and `'pong'` events can be emitted
   *     multiple times in the same tick
   * @param {Function} [options.generateMask] The function used to generate the
   *     masking key
   * @param {Number} [options.maxBufferedChunks=0] The maximum number of
   *     buffered data chunks
   * @param {Number} [options.maxFragments=0] The maximum number of message
   *     fragments
   * @param {Number} [options.maxPayload=0] The maximum allowed message size
   * @param {Boolean} [options.skipUTF8Validation=false] Specifies whether or
   *     not to skip UTF-8 validation for text and close messages
   * @private
   */
  setSocket(socket, head, options) {
    const receiver = new Receiver({
      allowSynchronousEvents: options.allowSynchronousEvents,
      binaryType: this.binaryType,
      extensions: this._extensions,
      isServer: this._isServer,
      maxBufferedChunks: options.maxBufferedChunks,
      maxFragments: options.maxFragments,
      maxPayload: options.maxPayload,
      skipUTF8Validation: options.skipUTF8Validation
    });

    const sender = new Sender(socket, this._extensions, options.generateMask);

    this._receiver = receiver;
    this._sender = sender;
    this._socket = socket;

    receiver[kWebSocket] = this;
    sender[kWebSocket] = this;
    socket[kWebSocket] = this;

    receiver.on('conclude', receiverOnConclude);
    receiver.on('drain', receiverOnDrain);
    receiver.on('error', receiverOnError);
    receiver.on('message', receiverOnMessage);
    receiver.on('ping', receiverOnPing);
    receiver.on('pong', receiverOnPong);

    sender.onerror = senderOnError;

    //
    // These methods may not be available if `socket` is just a `Duplex`.
    //
    if (socket.setTimeout) socket.setTimeout(0);
    if (socket.setNoDelay) socket.setNoDelay();

    if (head.length > 0) socket.unshift(head);

    socket.on('close', socketOnClose);
    socket.on('data', socketOnData);
    socket.on('end', socketOnEnd);
    socket.on('error', socketOnError);

    this._readyState = WebSocket.OPEN;
    this.emit('open');
  }

  /**
   * Emit the `'close'` event.
   *
   * @private
   */
  emitClose() {
    if (!this._socket) {
      this._readyState = WebSocket.CLOSED;
      this.emit('close', this._closeCode, this._closeMessage);
      return;
    }

    if (this._extensions[PerMessageDeflate.extensionName]) {
      this._extensions[PerMessageDeflate.extensionName].cleanup();
    }

    this._receiver.removeAllListeners();
    this._readyState = WebSocket.CLOSED;
    this.emit('close', this._closeCode, this._closeMessage);
  }

  /**
   * Start a closing handshake.
   *
   *          +----------+   +-----------+   +----------+
   *     - - -|ws.close()|-->|close frame|-->|ws.close()|- - -
   *    |     +----------+   +-----------+   +----------+     |
   *          +----------+   +-----------+         |
   * CLOSING  |ws.close()|<--|close frame|<--+-----+       CLOSING
   *          +----------+   +-----------+   |
   *    |           |                        |   +---+        |
   *                +------------------------+-->|fin| - - - -
   *    |         +---+                      |   +---+
   *     - - - - -|fin|<---------------------+
   *              +---+
   *
   * @param {Number} [code] Status code explaining why the connection is closing
   * @param {(String|Buffer)} [data] The reason why the connection is
   *     closing
   * @public
   */
  close(code, data) {
    if (this.readyState === WebSocket.CLOSED) return;
    if (this.readyState === WebSocket.CONNECTING) {
      const msg = 'WebSocket was closed before the connection was established';
      abortHandshake(this, this._req, msg);
      return;
    }

    if (this.readyState === WebSocket.CLOSING) {
      if (
        this._closeFrameSent &&
        (this._closeFrameReceived || this._receiver._writableState.errorEmitted)
      ) {
        this._socket.end();
      }

      return;
    }

    this._sender.close(code, data, !this._isServer, (err) => {
      //
      // This error is handled by the `'error'` listener on the socket. We only
      // want to know if the close frame has been sent here.
      //
      if (err) return;

      this._closeFrameSent = true;

      if (
        this._closeFrameReceived ||
        this._receiver._writableState.errorEmitted
      ) {
        this._socket.end();
      }
    });

    this._readyState = WebSocket.CLOSING;
    setCloseTimer(this);
  }

  /**
   * Pause the socket.
   *
   * @public
   */
  pause() {
    if (
      this.readyState === WebSocket.CONNECTING ||
      this.readyState === WebSocket.CLOSED
    ) {
      return;
    }

    this._paused = true;
    this._socket.pause();
  }

  /**
   * Send a ping.
   *
   * @param {*} [data] The data to send
   * @param {Boolean} [mask] Indicates whether or not to mask `data`
   * @param {Function} [cb] Callback which is executed when the ping is sent
   * @public
   */
  ping(data, mask, cb) {
    if (this.readyState === WebSocket.CONNECTING) {
      throw new Error('WebSocket is not open: readyState 0 (CONNECTING)');
    }

    if (typeof data === 'function') {
      cb = data;
      data = mask = undefined;
    } else if (typeof mask === 'function') {
      cb = mask;
      mask = undefined;
    }

    if (typeof data === 'number') data = data.toString();

    if (this.readyState !== WebSocket.OPEN) {
      sendAfterClose(this, data, cb);
      return;
    }

    if (mask === undefined) mask = !this._isServer;
    this._sender.ping(data || EMPTY_BUFFER, mask, cb);
  }

  /**
   * Send a pong.
   *
   * @param {*} [data] The data to send
   * @param {Boolean} [mask] Indicates whether or not to mask `data`
   * @param {Function} [cb] Callback which is executed when the pong is sent
   * @public
   */
  pong(data, mask, cb) {
    if (this.readyState === WebSocket.CONNECTING) {
      throw new Error('WebSocket is not open: readyState 0 (CONNECTING)');
    }

    if (typeof data === 'function') {
      cb = data;
      data = mask = undefined;
    } else if (typeof mask === 'function') {
      cb = mask;
      mask = undefined;
    }

    if (typeof data === 'number') data = data.toString();

    if (this.readyState !== WebSocket.OPEN) {
      sendAfterClose(this, data, cb);
      return;
    }

    if (mask === undefined) mask = !this._isServer;
    this._sender.pong(data || EMPTY_BUFFER, mask, cb);
  }

  /**
   * Resume the socket.
   *
   * @public
   */
  resume() {
    if (
      this.readyState === WebSocket.CONNECTING ||
      this.readyState === WebSocket.CLOSED
    ) {
      return;
    }

    this._paused = false;
    if (!this._receiver._writableState.needDrain) this._socket.resume();
  }

  /**
   * Send a data message.
   *
   * @param {*} data The message to send
   * @param {Object} [options] Options object
   * @param {Boolean} [options.binary] Specifies whether `data` is binary or
   *     text
   * @param {Boolean} [options.compress] Specifies whether or not to compress
   *     `data`
   * @param {Boolean} [options.fin=true] Specifies whether the fragment is the
   *     last one
   * @param {Boolean} [options.mask] Specifies whether or not to mask `data`
   * @param {Function} [cb] Callback which is executed when data is written out
   * @public
   */
  send(data, options, cb) {
    if (this.readyState === WebSocket.CONNECTING) {
      throw new Error('WebSocket is not open: readyState 0 (CONNECTING)');
    }

    if (typeof options === 'function') {
      cb = options;
      options = {};
    }

    if (typeof data === 'number') data = data.toString();

    if (this.readyState !== WebSocket.OPEN) {
      sendAfterClose(this, data, cb);
      return;
    }

    const opts = {
      binary: typeof data !== 'string',
      mask: !this._isServer,
      compress: true,
      fin: true,
      ...options
    };

    if (!this._extensions[PerMessageDeflate.extensionName]) {
      opts.compress = false;
    }

    this._sender.send(data || EMPTY_BUFFER, opts, cb);
  }

  /**
   * Forcibly close the connection.
   *
   * @public
   */
  terminate() {
    if (this.readyState === WebSocket.CLOSED) return;
    if (this.readyState === WebSocket.CONNECTING) {
      const msg = 'WebSocket was closed before the connection was established';
      abortHandshake(this, this._req, msg);
      return;
    }

    if (this._socket) {
      this._readyState = WebSocket.CLOSING;
      this._socket.destroy();
    }
  }
}

/**
 * @constant {Number} CONNECTING
 * @memberof WebSocket
 */
Object.defineProperty(WebSocket, 'CONNECTING', {
  enumerable: true,
  value: readyStates.indexOf('CONNECTING')
});

/**
 * @constant {Number} CONNECTING
 * @memberof WebSocket.prototype
 */
Object.defineProperty(WebSocket.prototype, 'CONNECTING', {
  enumerable: true,
  value: readyStates.indexOf('CONNECTING')
});

/**
 * @constant {Number} OPEN
 * @memberof WebSocket
 */
Object.defineProperty(WebSocket, 'OPEN', {
  enumerable: true,
  value: readyStates.indexOf('OPEN')
});

/**
 * @constant {Number} OPEN
 * @memberof WebSocket.prototype
 */
Object.defineProperty(WebSocket.prototype, 'OPEN', {
  enumerable: true,
  value: readyStates.indexOf('OPEN')
});

/**
 * @constant {Number} CLOSING
 * @memberof WebSocket
 */
Object.defineProperty(WebSocket, 'CLOSING', {
  enumerable: true,
  value: readyStates.indexOf('CLOSING')
});

/**
 * @constant {Number} CLOSING
 * @memberof WebSocket.prototype
 */
Object.defineProperty(WebSocket.prototype, 'CLOSING', {
  enumerable: true,
  value: readyStates.indexOf('CLOSING')
});

/**
 * @constant {Number} CLOSED
 * @memberof WebSocket
 */
Object.defineProperty(WebSocket, 'CLOSED', {
  enumerable: true,
  value: readyStates.indexOf('CLOSED')
});

/**
 * @constant {Number} CLOSED
 * @memberof WebSocket.prototype
 */
Object.defineProperty(WebSocket.prototype, 'CLOSED', {
  enumerable: true,
  value: readyStates.indexOf('CLOSED')
});

[
  'binaryType',
  'bufferedAmount',
  'extensions',
  'isPaused',
  'protocol',
  'readyState',
  'url'
].forEach((property) => {
  Object.defineProperty(WebSocket.prototype, property, { enumerable: true });
});

//
// Add the `onopen`, `onerror`, `onclose`, and `onmessage` attributes.
// See https://html.spec.whatwg.org/multipage/comms.html#the-websocket-interface
//
['open', 'error', 'close', 'message'].forEach((method) => {
  Object.defineProperty(WebSocket.prototype, `on${method}`, {
    enumerable: true,
    get() {
      for (const listener of this.listeners(method)) {
        if (listener[kForOnEventAttribute]) return listener[kListener];
      }

      return null;
    },
    set(handler) {
      for (const listener of this.listeners(method)) {
        if (listener[kForOnEventAttribute]) {
          this.removeListener(method, listener);
          break;
        }
      }

      if (typeof handler !== 'function') return;

      this.addEventListener(method, handler, {
        [kForOnEventAttribute]: true
      });
    }
  });
});

WebSocket.prototype.addEventListener = addEventListener;
WebSocket.prototype.removeEventListener = removeEventListener;

module.exports = WebSocket;

/**
 * Initialize a WebSocket client.
 *
 * @param {WebSocket} websocket The client to initialize
 * @param {(String|URL)} address The URL to which to connect
 * @param {Array} protocols The subprotocols
 * @param {Object} [options] Connection options
 * @param {Boolean} [options.allowSynchronousEvents=true] Specifies whether any
 *     of the `'message'`, `'ping'`, and `'pong'` events can be emitted multiple
 *     times in the same tick
 * @param {Boolean} [options.autoPong=true] Specifies whether or not to
 *     automatically send a pong in response to a ping
 * @param {Number} [options.closeTimeout=30000] Duration in milliseconds to wait
 *     for the closing handshake to finish after `websocket.close()` is called
 * @param {Function} [options.finishRequest] A function which can be used to
 *     customize the headers of each http request before it is sent
 * @param {Boolean} [options.followRedirects=false] Whether or not to follow
 *     redirects
 * @param {Function} [options.generateMask] The function used to generate the
 *     masking key
 * @param {Number} [options.handshakeTimeout] Timeout in milliseconds for the
 *     handshake request
 * @param {Number} [options.maxBufferedChunks=262144] The maximum number of
 *     buffered data chunks
 * @param {Number} [options.maxFragments=16384] The maximum number of message
 *     fragments
 * @param {Number} [options.maxPayload=104857600] The maximum allowed message
 *     size
 * @param {Number} [options.maxPendingAutoPongs=60] The maximum number of
 *     pending automatic pongs
 * @param {Number} [options.maxRedirects=10] The maximum number of redirects
 *     allowed
 * @param {String} [options.origin] Value of the `Origin` or
 *     `Sec-WebSocket-Origin` header
 * @param {(Boolean|Object)} [options.perMessageDeflate=true] Enable/disable
 *     permessage-deflate
 * @param {Number} [options.protocolVersion=13] Value of the
 *     `Sec-WebSocket-Version` header
 * @param {Boolean} [options.skipUTF8Validation=false] Specifies whether or
 *     not to skip UTF-8 validation for text and close messages
 * @return {Object} The resolved options object used for initialization
 * @private
 */
function initAsClient(websocket, address, protocols, options) {
  const opts = {
    allowSynchronousEvents: true,
    autoPong: true,
    closeTimeout: CLOSE_TIMEOUT,
    protocolVersion: protocolVersions[1],
    maxBufferedChunks: 256 * 1024,
    maxFragments: 16 * 1024,
    maxPayload: 100 * 1024 * 1024,
    maxPendingAutoPongs: 60,
    skipUTF8Validation: false,
    perMessageDeflate: true,
    followRedirects: false,
    maxRedirects: 10,
    ...options,
    socketPath: undefined,
    hostname: undefined,
    protocol: undefined,
    protocols: undefined,
    timeout: undefined,
    method: 'GET',
    host: undefined,
    path: undefined,
    port: undefined
  };

  if (!protocolVersions.includes(opts.protocolVersion)) {
    throw new RangeError(
      `Unsupported protocol version: ${opts.protocolVersion} ` +
        `(supported versions: ${protocolVersions.join(', ')})`
    );
  }

  let parsedUrl;

  if (address instanceof URL) {
    parsedUrl = address;
  } else {
    try {
      parsedUrl = new URL(address);
    } catch {
      throw new SyntaxError(`Invalid URL: ${address}`);
    }
  }

  if (parsedUrl.protocol === 'http:' || parsedUrl.protocol === 'https:') {
    parsedUrl = new URL(parsedUrl);
    parsedUrl.protocol = parsedUrl.protocol === 'http:' ? 'ws:' : 'wss:';
  }

  websocket._url = parsedUrl.href;

  const isSecure = parsedUrl.protocol === 'wss:';
  const isIpcUrl = parsedUrl.protocol === 'ws+unix:';
  let invalidUrlMessage;

  if (parsedUrl.protocol !== 'ws:' && !isSecure && !isIpcUrl) {
    invalidUrlMessage =
      'The URL\'s protocol must be one of "ws:", "wss:", ' +
      '"http:", "https:", or "ws+unix:"';
  } else if (isIpcUrl && !parsedUrl.pathname) {
    invalidUrlMessage = "The URL's pathname is empty";
  } else if (parsedUrl.hash) {
    invalidUrlMessage = 'The URL contains a fragment identifier';
  }

  if (invalidUrlMessage) {
    const err = new SyntaxError(invalidUrlMessage);

    if (websocket._redirects === 0) {
      throw err;
    } else {
      emitErrorAndClose(websocket, err);
      return;
    }
  }

  const defaultPort = isSecure ? 443 : 80;
  const key = randomBytes(16).toString('base64');
  const request = isSecure ? https.request : http.request;
  const protocolSet = new Set();
  let perMessageDeflate;

  opts.createConnection =
    opts.createConnection || (isSecure ? tlsConnect : netConnect);
  opts.defaultPort = opts.defaultPort || defaultPort;
  opts.port = parsedUrl.port || defaultPort;
  opts.host = parsedUrl.hostname.startsWith('[')
    ? parsedUrl.hostname.slice(1, -1)
    : parsedUrl.hostname;
  opts.headers = {
    ...opts.headers,
    'Sec-WebSocket-Version': opts.protocolVersion,
    'Sec-WebSocket-Key': key,
    Connection: 'Upgrade',
    Upgrade: 'websocket'
  };
  opts.path = parsedUrl.pathname + parsedUrl.search;
  opts.timeout = opts.handshakeTimeout;

  if (opts.perMessageDeflate) {
    perMessageDeflate = new PerMessageDeflate({
      ...opts.perMessageDeflate,
      isServer: false,
      maxPayload: opts.maxPayload
    });
    opts.headers['Sec-WebSocket-Extensions'] = format({
      [PerMessageDeflate.extensionName]: perMessageDeflate.offer()
    });
  }
  if (protocols.length) {
    for (const protocol of protocols) {
      if (
        typeof protocol !== 'string' ||
        !subprotocolRegex.test(protocol) ||
        protocolSet.has(protocol)
      ) {
        throw new SyntaxError(
          'An invalid or duplicated subprotocol was specified'
        );
      }

      protocolSet.add(protocol);
    }

    opts.headers['Sec-WebSocket-Protocol'] = protocols.join(',');
  }
  if (opts.origin) {
    if (opts.protocolVersion < 13) {
      opts.headers['Sec-WebSocket-Origin'] = opts.origin;
    } else {
      opts.headers.Origin = opts.origin;
    }
  }
  if (parsedUrl.username || parsedUrl.password) {
    const username = querystring.unescape(parsedUrl.username);
    const password = querystring.unescape(parsedUrl.password);

    opts.auth = `${username}:${password}`;
  }

  if (isIpcUrl) {
    const i = opts.path.indexOf(':');

    if (i === -1) {
      opts.socketPath = opts.path;
      opts.path = '';
    } else {
      opts.socketPath = opts.path.slice(0, i);
      opts.path = opts.path.slice(i + 1);
    }
  }

  let req;

  if (opts.followRedirects) {
    if (websocket._redirects === 0) {
      websocket._originalIpc = isIpcUrl;
      websocket._originalSecure = isSecure;
      websocket._originalHostOrSocketPath = isIpcUrl
        ? opts.socketPath
        : parsedUrl.host;

      const headers = options && options.headers;

      //
      // Shallow copy the user provided options so that headers can be changed
      // without mutating the original object.
      //
      options = { ...options, headers: {} };

      if (headers) {
        for (const [key, value] of Object.entries(headers)) {
          options.headers[key.toLowerCase()] = value;
        }
      }
    } else if (websocket.listenerCount('redirect') === 0) {
      const isSameHost = isIpcUrl
        ? websocket._originalIpc
          ? opts.socketPath === websocket._originalHostOrSocketPath
          : false
        : websocket._originalIpc
          ? false
          : parsedUrl.host === websocket._originalHostOrSocketPath;

      if (!isSameHost || (websocket._originalSecure && !isSecure)) {
        //
        // Match curl 7.77.0 behavior and drop the following headers. These
        // headers are also dropped when following a redirect to a subdomain.
        //
        delete opts.headers.authorization;
        delete opts.headers.cookie;

        if (!isSameHost) delete opts.headers.host;

        opts.auth = undefined;
      }
    }

    //
    // Match curl 7.77.0 behavior and make the first `Authorization` header win.
    // If the `Authorization` header is set, then there is nothing to do as it
    // will take precedence.
    //
    if (opts.auth && !options.headers.authorization) {
      options.headers.authorization =
        'Basic ' + Buffer.from(opts.auth).toString('base64');
    }

    try {
      req = websocket._req = request(opts);
    } catch (err) {
      if (websocket._redirects === 0) throw err;

      //
      // The request is created in a listener of the `'response'` event when
      // following a redirect. Emit the error instead of throwing it as it could
      // not be caught otherwise.
      //
      emitErrorAndClose(websocket, err);
      return;
    }

    if (websocket._redirects) {
      //
      // Unlike what is done for the `'upgrade'` event, no early exit is
      // triggered here if the user calls `websocket.close()` or
      // `websocket.terminate()` from a listener of the `'redirect'` event. This
      // is because the user can also call `request.destroy()` with an error
      // before calling `websocket.close()` or `websocket.terminate()` and this
      // would result in an error being emitted on the `request` object with no
      // `'error'` event listeners attached.
      //
      websocket.emit('redirect', websocket.url, req);
    }
  } else {
    req = websocket._req = request(opts);
  }

  if (opts.timeout) {
    req.on('timeout', () => {
      abortHandshake(websocket, req, 'Opening handshake has timed out');
    });
  }

  req.on('error', (err) => {
    if (req === null || req[kAborted]) return;

    req = websocket._req = null;
    emitErrorAndClose(websocket, err);
  });

  req.on('information', (info) => {
    if (req[kAborted]) return;

    abortHandshake(
      websocket,
      req,
      `Unexpected server response: ${info.statusCode}`
    );
  });

  req.on('response', (res) => {
    if (req[kAborted]) return;

    const location = res.headers.location;
    const statusCode = res.statusCode;

    if (
      location &&
      opts.followRedirects &&
      statusCode >= 300 &&
      statusCode < 400
    ) {
      if (++websocket._redirects > opts.maxRedirects) {
        abortHandshake(websocket, req, 'Maximum redirects exceeded');
        return;
      }

      req.abort();

      let addr;

      try {
        addr = new URL(location, address);
      } catch (e) {
        const err = new SyntaxError(`Invalid URL: ${location}`);
        emitErrorAndClose(websocket, err);
        return;
      }

      initAsClient(websocket, addr, protocols, options);
    } else if (!websocket.emit('unexpected-response', req, res)) {
      abortHandshake(
        websocket,
        req,
        `Unexpected server response: ${res.statusCode}`
      );
    }
  });

  req.on('upgrade', (res, socket, head) => {
    if (req[kAborted]) return;

    websocket.emit('upgrade', res);

    //
    // The user may have closed the connection from a listener of the
    // `'upgrade'` event.
    //
    if (websocket.readyState !== WebSocket.CONNECTING) return;

    req = websocket._req = null;

    const upgrade = res.headers.upgrade;

    if (upgrade === undefined || upgrade.toLowerCase() !== 'websocket') {
      abortHandshake(websocket, socket, 'Invalid Upgrade header');
      return;
    }

    const digest = createHash('sha1')
      .update(key + GUID)
      .digest('base64');

    if (res.headers['sec-websocket-accept'] !== digest) {
      abortHandshake(websocket, socket, 'Invalid Sec-WebSocket-Accept header');
      return;
    }

    const serverProt = res.headers['sec-websocket-protocol'];
    let protError;

    if (serverProt !== undefined) {
      if (!protocolSet.size) {
        protError = 'Server sent a subprotocol but none was requested';
      } else if (!protocolSet.has(serverProt)) {
        protError = 'Server sent an invalid subprotocol';
      }
    } else if (protocolSet.size) {
      protError = 'Server sent no subprotocol';
    }

    if (protError) {
      abortHandshake(websocket, socket, protError);
      return;
    }

    if (serverProt) websocket._protocol = serverProt;

    const secWebSocketExtensions = res.headers['sec-websocket-extensions'];

    if (secWebSocketExtensions !== undefined) {
      if (!perMessageDeflate) {
        const message =
          'Server sent a Sec-WebSocket-Extensions header but no extension ' +
          'was requested';
        abortHandshake(websocket, socket, message);
        return;
      }

      let extensions;

      try {
        extensions = parse(secWebSocketExtensions);
      } catch (err) {
        const message = 'Invalid Sec-WebSocket-Extensions header';
        abortHandshake(websocket, socket, message);
        return;
      }

      const extensionNames = Object.keys(extensions);

      if (
        extensionNames.length !== 1 ||
        extensionNames[0] !== PerMessageDeflate.extensionName
      ) {
        const message = 'Server indicated an extension that was not requested';
        abortHandshake(websocket, socket, message);
        return;
      }

      try {
        perMessageDeflate.accept(extensions[PerMessageDeflate.extensionName]);
      } catch (err) {
        const message = 'Invalid Sec-WebSocket-Extensions header';
        abortHandshake(websocket, socket, message);
        return;
      }

      websocket._extensions[PerMessageDeflate.extensionName] =
        perMessageDeflate;
    }

    websocket.setSocket(socket, head, {
      allowSynchronousEvents: opts.allowSynchronousEvents,
      generateMask: opts.generateMask,
      maxBufferedChunks: opts.maxBufferedChunks,
      maxFragments: opts.maxFragments,
      maxPayload: opts.maxPayload,
      skipUTF8Validation: opts.skipUTF8Validation
    });
  });

  if (opts.finishRequest) {
    opts.finishRequest(req, websocket);
  } else {
    req.end();
  }

  return opts;
}

/**
 * Emit the `'error'` and `'close'` events.
 *
 * @param {WebSocket} websocket The WebSocket instance
 * @param {Error} err The error to emit
 * @private
 */
function emitErrorAndClose(websocket, err) {
  websocket._readyState = WebSocket.CLOSING;
  //
  // The following assignment is practically useless and is done only for
  // consistency.
  //
  websocket._errorEmitted = true;
  websocket.emit('error', err);
  websocket.emitClose();
}

/**
 * Create a `net.Socket` and initiate a connection.
 *
 * @param {Object} options Connection options
 * @return {net.Socket} The newly created socket used to start the connection
 * @private
 */
function netConnect(options) {
  options.path = options.socketPath;
  return net.connect(options);
}

/**
 * Create a `tls.TLSSocket` and initiate a connection.
 *
 * @param {Object} options Connection options
 * @return {tls.TLSSocket} The newly created socket used to start the connection
 * @private
 */
function tlsConnect(options) {
  options.path = undefined;

  if (!options.servername && options.servername !== '') {
    options.servername = net.isIP(options.host) ? '' : options.host;
  }

  return tls.connect(options);
}

/**
 * Abort the handshake and emit an error.
 *
 * @param {WebSocket} websocket The WebSocket instance
 * @param {(http.ClientRequest|net.Socket|tls.Socket)} stream The request to
 *     abort or the socket to destroy
 * @param {String} message The error message
 * @private
 */
function abortHandshake(websocket, stream, message) {
  websocket._readyState = WebSocket.CLOSING;

  const err = new Error(message);
  Error.captureStackTrace(err, abortHandshake);

  if (stream.setHeader) {
    stream[kAborted] = true;
    stream.abort();

    if (stream.socket && !stream.socket.destroyed) {
      //
      // On Node.js >= 14.3.0 `request.abort()` does not destroy the socket if
      // called after the request completed. See
      // https://github.com/websockets/ws/issues/1869.
      //
      stream.socket.destroy();
    }

    process.nextTick(emitErrorAndClose, websocket, err);
  } else {
    stream.destroy(err);
    stream.once('error', websocket.emit.bind(websocket, 'error'));
    stream.once('close', websocket.emitClose.bind(websocket));
  }
}

/**
 * Handle cases where the `ping()`, `pong()`, or `send()` methods are called
 * when the `readyState` attribute is `CLOSING` or `CLOSED`.
 *
 * @param {WebSocket} websocket The WebSocket instance
 * @param {*} [data] The data to send
 * @param {Function} [cb] Callback
 * @private
 */
function sendAfterClose(websocket, data, cb) {
  if (data) {
    const length = isBlob(data) ? data.size : toBuffer(data).length;

    //
    // The `_bufferedAmount` property is used only when the peer is a client and
    // the opening handshake fails. Under these circumstances, in fact, the
    // `setSocket()` method is not called, so the `_socket` and `_sender`
    // properties are set to `null`.
    //
    if (websocket._socket) websocket._sender._bufferedBytes += length;
    else websocket._bufferedAmount += length;
  }

  if (cb) {
    const err = new Error(
      `WebSocket is not open: readyState ${websocket.readyState} ` +
        `(${readyStates[websocket.readyState]})`
    );
    process.nextTick(cb, err);
  }
}

/**
 * The listener of the `Receiver` `'conclude'` event.
 *
 * @param {Number} code The status code
 * @param {Buffer} reason The reason for closing
 * @private
 */
function receiverOnConclude(code, reason) {
  const websocket = this[kWebSocket];

  websocket._closeFrameReceived = true;
  websocket._closeCode = code;

  //
  // The reason is a view into the buffer the socket delivered. Copy it so that
  // the `WebSocket` does not keep that buffer alive. The copy is not pooled
  // because a pooled one would keep the pool alive in the same way.
  //
  if (reason.length === 0) {
    websocket._closeMessage = EMPTY_BUFFER;
  } else {
    websocket._closeMessage = Buffer.allocUnsafeSlow(reason.length);
    websocket._closeMessage.set(reason);
  }

  if (websocket._socket[kWebSocket] === undefined) return;

  websocket._socket.removeListener('data', socketOnData);
  process.nextTick(resume, websocket._socket);

  if (code === 1005) websocket.close();
  else websocket.close(code, reason);
}

/**
 * The listener of the `Receiver` `'drain'` event.
 *
 * @private
 */
function receiverOnDrain() {
  const websocket = this[kWebSocket];

  if (!websocket.isPaused) websocket._socket.resume();
}

/**
 * The listener of the `Receiver` `'error'` event.
 *
 * @param {(RangeError|Error)} err The emitted error
 * @private
 */
function receiverOnError(err) {
  const websocket = this[kWebSocket];

  if (websocket._socket[kWebSocket] !== undefined) {
    websocket._socket.removeListener('data', socketOnData);

    //
    // On Node.js < 14.0.0 the `'error'` event is emitted synchronously. See
    // https://github.com/websockets/ws/issues/1940.
    //
    process.nextTick(resume, websocket._socket);

    websocket.close(err[kStatusCode]);
  }

  if (!websocket._errorEmitted) {
    websocket._errorEmitted = true;
    websocket.emit('error', err);
  }
}

/**
 * The listener of the `Receiver` `'finish'` event.
 *
 * @private
 */
function receiverOnFinish() {
  this[kWebSocket].emitClose();
}

/**
 * The listener of the `Receiver` `'message'` event.
 *
 * @param {Buffer|ArrayBuffer|Buffer[])} data The message
 * @param {Boolean} isBinary Specifies whether the message is binary or not
 * @private
 */
function receiverOnMessage(data, isBinary) {
  this[kWebSocket].emit('message', data, isBinary);
}

/**
 * The listener of the `Receiver` `'ping'` event.
 *
 * @param {Buffer} data The data included in the ping frame
 * @private
 */
function receiverOnPing(data) {
  const websocket = this[kWebSocket];

  if (websocket._autoPong && websocket.readyState === WebSocket.OPEN) {
    if (
      websocket._maxPendingAutoPongs > 0 &&
      websocket._pendingAutoPongs >= websocket._maxPendingAutoPongs
    ) {
      websocket.terminate();
    } else {
      websocket._pendingAutoPongs++;
      websocket.pong(data, !this._isServer, websocket._autoPongComplete);
    }
  }

  websocket.emit('ping', data);
}

/**
 * The callback for automatic pong responses.
 *
 * @param {WebSocket} websocket The WebSocket instance
 * @private
 */
function autoPongComplete(websocket) {
  websocket._pendingAutoPongs--;
}

/**
 * The listener of the `Receiver` `'pong'` event.
 *
 * @param {Buffer} data The data included in the pong frame
 * @private
 */
function receiverOnPong(data) {
  this[kWebSocket].emit('pong', data);
}

/**
 * Resume a readable stream
 *
 * @param {Readable} stream The readable stream
 * @private
 */
function resume(stream) {
  stream.resume();
}

/**
 * The `Sender` error event handler.
 *
 * @param {Error} err The error
 * @private
 */
function senderOnError(err) {
  const websocket = this[kWebSocket];

  if (websocket.readyState === WebSocket.CLOSED) return;
  if (websocket.readyState === WebSocket.OPEN) {
    websocket._readyState = WebSocket.CLOSING;
    setCloseTimer(websocket);
  }

  //
  // `socket.end()` is used instead of `socket.destroy()` to allow the other
  // peer to finish sending queued data. There is no need to set a timer here
  // because `CLOSING` means that it is already set or not needed.
  //
  this._socket.end();

  if (!websocket._errorEmitted) {
    websocket._errorEmitted = true;
    websocket.emit('error', err);
  }
}

/**
 * Set a timer to destroy the underlying raw socket of a WebSocket.
 *
 * @param {WebSocket} websocket The WebSocket instance
 * @private
 */
function setCloseTimer(websocket) {
  websocket._closeTimer = setTimeout(
    websocket._socket.destroy.bind(websocket._socket),
    websocket._closeTimeout
  );
}

/**
 * The listener of the socket `'close'` event.
 *
 * @private
 */
function socketOnClose() {
  const websocket = this[kWebSocket];

  this.removeListener('close', socketOnClose);
  this.removeListener('data', socketOnData);
  this.removeListener('end', socketOnEnd);

  websocket._readyState = WebSocket.CLOSING;

  //
  // The close frame might not have been received or the `'end'` event emitted,
  // for example, if the socket was destroyed due to an error. Ensure that the
  // `receiver` stream is closed after writing any remaining buffered data to
  // it. If the readable side of the socket is in flowing mode then there is no
  // buffered data as everything has been already written. If instead, the
  // socket is paused, any possible buffered data will be read as a single
  // chunk.
  //
  if (
    !this._readableState.endEmitted &&
    !websocket._closeFrameReceived &&
    !websocket._receiver._writableState.errorEmitted &&
    this._readableState.length !== 0
  ) {
    const chunk = this.read(this._readableState.length);

    websocket._receiver.write(chunk);
  }

  websocket._receiver.end();

  this[kWebSocket] = undefined;

  clearTimeout(websocket._closeTimer);

  if (
    websocket._receiver._writableState.finished ||
    websocket._receiver._writableState.errorEmitted
  ) {
    websocket.emitClose();
  } else {
    websocket._receiver.on('error', receiverOnFinish);
    websocket._receiver.on('finish', receiverOnFinish);
  }
}

/**
 * The listener of the socket `'data'` event.
 *
 * @param {Buffer} chunk A chunk of data
 * @private
 */
function socketOnData(chunk) {
  if (!this[kWebSocket]._receiver.write(chunk)) {
    this.pause();
  }
}

/**
 * The listener of the socket `'end'` event.
 *
 * @private
 */
function socketOnEnd() {
  const websocket = this[kWebSocket];

  websocket._readyState = WebSocket.CLOSING;
  websocket._receiver.end();
  this.end();
}

/**
 * The listener of the socket `'error'` event.
 *
 * @private
 */
function socketOnError() {
  const websocket = this[kWebSocket];

  this.removeListener('error', socketOnError);
  this.on('error', NOOP);

  if (websocket) {
    websocket._readyState = WebSocket.CLOSING;
    this.destroy();
  }
}


/***/ }),

/***/ 8327:
/***/ ((module) => {

module.exports = eval("require")("bufferutil");


/***/ }),

/***/ 33:
/***/ ((module) => {

module.exports = eval("require")("utf-8-validate");


/***/ }),

/***/ 4357:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SW: () => (/* binding */ closeControlConnection),
/* harmony export */   cF: () => (/* binding */ hasControlConnection),
/* harmony export */   kX: () => (/* binding */ getControlConnection),
/* harmony export */   releaseControlConnection: () => (/* binding */ releaseControlConnection)
/* harmony export */ });
/* unused harmony exports OpConn, ControlConnection, ControlPool */
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8474);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1465);
/**
 * Control connection for multiplexed operations over a single WebSocket.
 */


// Control envelope protocol constants (must match server's pkg/wss).
const CONTROL_PREFIX = 'control:';
const TYPE_OP_START = 'op.start';
const TYPE_OP_COMPLETE = 'op.complete';
const TYPE_OP_ERROR = 'op.error';
/**
 * OpConn represents an active operation on a control connection.
 * It provides methods for reading/writing data frames during the operation.
 */
class OpConn extends node_events__WEBPACK_IMPORTED_MODULE_0__.EventEmitter {
    cc;
    tty;
    closed = false;
    exitCode = -1;
    constructor(cc, tty) {
        super();
        this.cc = cc;
        this.tty = tty;
    }
    /**
     * Write data to the operation (stdin)
     */
    write(data) {
        if (this.closed) {
            throw new Error('Operation closed');
        }
        if (this.tty) {
            // PTY mode - send raw data
            this.cc.sendData(data);
        }
        else {
            // Non-PTY mode - prepend stream ID
            const message = Buffer.allocUnsafe(data.length + 1);
            message[0] = _types_js__WEBPACK_IMPORTED_MODULE_1__/* .StreamID */ .yK.Stdin;
            data.copy(message, 1);
            this.cc.sendData(message);
        }
    }
    /**
     * Send stdin EOF
     */
    sendEOF() {
        if (this.closed || this.tty)
            return;
        this.cc.sendData(Buffer.from([_types_js__WEBPACK_IMPORTED_MODULE_1__/* .StreamID */ .yK.StdinEOF]));
    }
    /**
     * Send resize control message (TTY only)
     */
    resize(cols, rows) {
        if (!this.tty)
            return;
        const msg = JSON.stringify({ type: 'resize', cols, rows });
        this.cc.sendData(Buffer.from(msg));
    }
    /**
     * Send signal to remote process
     */
    signal(sig) {
        const msg = JSON.stringify({ type: 'signal', signal: sig });
        this.cc.sendData(Buffer.from(msg));
    }
    /**
     * Handle incoming data frame
     */
    handleData(data) {
        if (this.tty) {
            // PTY mode - emit raw output
            this.emit('stdout', data);
        }
        else {
            // Non-PTY mode - parse stream prefix
            if (data.length === 0)
                return;
            const streamId = data[0];
            const payload = data.subarray(1);
            switch (streamId) {
                case _types_js__WEBPACK_IMPORTED_MODULE_1__/* .StreamID */ .yK.Stdout:
                    this.emit('stdout', payload);
                    break;
                case _types_js__WEBPACK_IMPORTED_MODULE_1__/* .StreamID */ .yK.Stderr:
                    this.emit('stderr', payload);
                    break;
                case _types_js__WEBPACK_IMPORTED_MODULE_1__/* .StreamID */ .yK.Exit:
                    // Store exit code but DON'T close yet
                    // Wait for op.complete message to ensure proper sequencing
                    this.exitCode = payload.length > 0 ? payload[0] : 0;
                    this.emit('exit', this.exitCode);
                    break;
            }
        }
    }
    /**
     * Handle text message (session_info, notifications, etc.)
     */
    handleText(data) {
        try {
            const msg = JSON.parse(data);
            this.emit('message', msg);
        }
        catch {
            // Not JSON, ignore
        }
    }
    /**
     * Mark operation as complete
     */
    complete(exitCode) {
        if (this.closed)
            return;
        this.closed = true;
        if (exitCode !== undefined) {
            this.exitCode = exitCode;
        }
        this.emit('close');
    }
    /**
     * Close the operation
     */
    close() {
        if (this.closed)
            return;
        this.closed = true;
        this.emit('close');
    }
    /**
     * Whether the operation is closed
     */
    isClosed() {
        return this.closed;
    }
    /**
     * Get exit code (-1 if not exited)
     */
    getExitCode() {
        return this.exitCode;
    }
    /**
     * Wait for operation to complete
     */
    async wait() {
        if (this.closed) {
            return this.exitCode;
        }
        return new Promise((resolve) => {
            this.once('close', () => {
                resolve(this.exitCode);
            });
        });
    }
}
/**
 * ControlConnection manages a persistent WebSocket connection for multiplexed operations.
 */
class ControlConnection extends node_events__WEBPACK_IMPORTED_MODULE_0__.EventEmitter {
    sprite;
    ws = null;
    opActive = false;
    opConn = null;
    closed = false;
    closeError = null;
    poolActive = false; // Tracks if connection is in use by pool
    constructor(sprite) {
        super();
        this.sprite = sprite;
    }
    /**
     * Check if this connection is marked as active (in use) by the pool
     */
    isActive() {
        return this.poolActive;
    }
    /**
     * Set the pool active state
     */
    setActive(active) {
        this.poolActive = active;
    }
    /**
     * Clear the operation connection (called by pool on release)
     */
    clearOpConn() {
        this.opConn = null;
    }
    /**
     * Connect to the control endpoint
     */
    async connect() {
        if (this.ws) {
            throw new Error('Already connected');
        }
        // Build WebSocket URL
        let baseURL = this.sprite.client.baseURL;
        if (baseURL.startsWith('http')) {
            baseURL = 'ws' + baseURL.substring(4);
        }
        const url = `${baseURL}/v1/sprites/${encodeURIComponent(this.sprite.name)}/control`;
        return new Promise((resolve, reject) => {
            try {
                this.ws = new WebSocket(url, {
                    headers: {
                        'Authorization': `Bearer ${this.sprite.client.token}`,
                    },
                });
                this.ws.binaryType = 'arraybuffer';
                let connected = false;
                this.ws.addEventListener('open', () => {
                    connected = true;
                    resolve();
                });
                this.ws.addEventListener('error', (event) => {
                    const msg = event?.message || event?.error?.message || event?.error || 'unknown';
                    const error = new Error(`WebSocket error: ${msg} (url: ${url})`);
                    this.closeError = error;
                    if (connected) {
                        // Post-connection error: emit on EventEmitter for listeners
                        this.emit('error', error);
                    }
                    else {
                        // Pre-connection error: reject the connect() promise
                        reject(error);
                    }
                });
                this.ws.addEventListener('message', (event) => {
                    this.handleMessage(event);
                });
                this.ws.addEventListener('close', () => {
                    this.handleClose();
                });
            }
            catch (error) {
                reject(error);
            }
        });
    }
    /**
     * Handle incoming WebSocket message
     */
    handleMessage(event) {
        // Check for control message
        if (typeof event.data === 'string' && event.data.startsWith(CONTROL_PREFIX)) {
            const payload = event.data.substring(CONTROL_PREFIX.length);
            try {
                const msg = JSON.parse(payload);
                this.handleControlMessage(msg);
            }
            catch {
                // Malformed control message, ignore
            }
            return;
        }
        // Data frame - deliver to active operation
        if (this.opConn) {
            if (typeof event.data === 'string') {
                this.opConn.handleText(event.data);
            }
            else {
                this.opConn.handleData(Buffer.from(event.data));
            }
        }
    }
    /**
     * Handle control envelope message
     */
    handleControlMessage(msg) {
        switch (msg.type) {
            case TYPE_OP_COMPLETE:
                if (this.opConn) {
                    const exitCode = msg.args?.exitCode ?? 0;
                    this.opConn.complete(exitCode);
                }
                this.opActive = false;
                this.opConn = null;
                break;
            case TYPE_OP_ERROR:
                if (this.opConn) {
                    const error = msg.args?.error ?? 'unknown error';
                    this.opConn.emit('error', new Error(error));
                    this.opConn.complete();
                }
                this.opActive = false;
                this.opConn = null;
                break;
        }
    }
    /**
     * Handle WebSocket close
     */
    handleClose() {
        this.closed = true;
        if (this.opConn) {
            this.opConn.close();
        }
        this.emit('close');
    }
    /**
     * Start a new operation
     */
    async startOp(op, options = {}) {
        if (this.closed) {
            throw new Error(`Control connection closed: ${this.closeError?.message || 'unknown'}`);
        }
        if (this.opActive) {
            throw new Error('Operation already in progress');
        }
        if (!this.ws || this.ws.readyState !== WebSocket.OPEN) {
            throw new Error('WebSocket not connected');
        }
        this.opActive = true;
        const opConn = new OpConn(this, options.tty || false);
        this.opConn = opConn;
        // Build args for the control message
        const args = {};
        if (options.cmd)
            args.cmd = options.cmd;
        if (options.env)
            args.env = options.env;
        if (options.dir)
            args.dir = options.dir;
        if (options.tty)
            args.tty = 'true';
        if (options.rows)
            args.rows = options.rows.toString();
        if (options.cols)
            args.cols = options.cols.toString();
        if (options.stdin !== undefined)
            args.stdin = options.stdin ? 'true' : 'false';
        // Send op.start
        const ctrlMsg = {
            type: TYPE_OP_START,
            op,
            args,
        };
        this.sendControl(ctrlMsg);
        return opConn;
    }
    /**
     * Send control envelope
     */
    sendControl(msg) {
        if (!this.ws || this.ws.readyState !== WebSocket.OPEN) {
            throw new Error('WebSocket not connected');
        }
        const frame = CONTROL_PREFIX + JSON.stringify(msg);
        this.ws.send(frame);
    }
    /**
     * Send data frame
     */
    sendData(data) {
        if (!this.ws || this.ws.readyState !== WebSocket.OPEN) {
            throw new Error('WebSocket not connected');
        }
        this.ws.send(data);
    }
    /**
     * Close the control connection
     */
    close() {
        if (this.opConn) {
            this.opConn.close();
        }
        if (this.ws && this.ws.readyState === WebSocket.OPEN) {
            this.ws.close(1000, '');
        }
        this.closed = true;
    }
    /**
     * Whether the connection is closed
     */
    isClosed() {
        return this.closed;
    }
}
// Pool configuration (matches Go SDK)
const MAX_POOL_SIZE = 100; // Sanity cap - checkout fails if pool is full
const POOL_DRAIN_THRESHOLD = 20; // When release and size > this, drain idle conns
const POOL_DRAIN_TARGET = 10; // Drain down to this many conns when draining
/**
 * ControlPool manages a pool of control connections for concurrent operations.
 */
class ControlPool {
    sprite;
    maxSize;
    conns = [];
    waiters = [];
    closed = false;
    constructor(sprite, maxSize = MAX_POOL_SIZE) {
        this.sprite = sprite;
        this.maxSize = maxSize;
    }
    /**
     * Acquire a connection from the pool.
     * Creates a new connection if the pool isn't full, otherwise waits.
     */
    async acquire() {
        if (this.closed) {
            throw new Error('Pool is closed');
        }
        // Try to find an available connection
        for (const cc of this.conns) {
            if (!cc.isClosed() && !cc.isActive()) {
                cc.setActive(true);
                return cc;
            }
        }
        // If pool isn't full, create a new connection
        if (this.conns.length < this.maxSize) {
            const cc = new ControlConnection(this.sprite);
            await cc.connect();
            this.conns.push(cc);
            cc.setActive(true);
            return cc;
        }
        // Pool is full, wait for a connection
        return new Promise((resolve, reject) => {
            this.waiters.push({ resolve, reject });
        });
    }
    /**
     * Release a connection back to the pool.
     */
    release(cc) {
        cc.setActive(false);
        cc.clearOpConn();
        // If there are waiters, give them this connection
        if (this.waiters.length > 0) {
            const waiter = this.waiters.shift();
            cc.setActive(true);
            waiter.resolve(cc);
            return;
        }
        // Try to drain idle connections if pool is large
        this.tryDrain();
    }
    /**
     * Drain idle connections when pool is large.
     * When pool size exceeds POOL_DRAIN_THRESHOLD, close idle connections
     * down to POOL_DRAIN_TARGET.
     */
    tryDrain() {
        if (this.closed || this.conns.length <= POOL_DRAIN_THRESHOLD) {
            return;
        }
        // Find idle connections (not active, not closed)
        const idleConns = this.conns.filter((cc) => !cc.isActive() && !cc.isClosed());
        const toClose = this.conns.length - POOL_DRAIN_TARGET;
        if (toClose <= 0) {
            return;
        }
        // Close idle connections
        let closed = 0;
        for (const cc of idleConns) {
            if (closed >= toClose)
                break;
            cc.close();
            this.conns = this.conns.filter((c) => c !== cc);
            closed++;
        }
    }
    /**
     * Close all connections in the pool.
     */
    close() {
        this.closed = true;
        // Cancel all waiters
        for (const waiter of this.waiters) {
            waiter.reject(new Error('Pool is closed'));
        }
        this.waiters = [];
        // Close all connections
        for (const cc of this.conns) {
            cc.close();
        }
        this.conns = [];
    }
    /**
     * Get the current number of connections in the pool.
     */
    size() {
        return this.conns.length;
    }
    /**
     * Check if the pool has any active connections.
     */
    hasConnections() {
        return this.conns.length > 0;
    }
}
/**
 * Get or create a control pool for a sprite.
 */
const controlPools = new WeakMap();
async function getControlConnection(sprite) {
    let pool = controlPools.get(sprite);
    // Get or create pool
    if (!pool) {
        pool = new ControlPool(sprite);
        controlPools.set(sprite, pool);
    }
    return pool.acquire();
}
function releaseControlConnection(sprite, cc) {
    const pool = controlPools.get(sprite);
    if (pool) {
        pool.release(cc);
    }
}
function closeControlConnection(sprite) {
    const pool = controlPools.get(sprite);
    if (pool) {
        pool.close();
        controlPools.delete(sprite);
    }
}
function hasControlConnection(sprite) {
    const pool = controlPools.get(sprite);
    return pool !== undefined && pool.hasConnections();
}
//# sourceMappingURL=control.js.map

/***/ }),

/***/ 8445:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  LG: () => (/* reexport */ types/* APIError */.LG),
  aJ: () => (/* reexport */ SpritesClient)
});

// UNUSED EXPORTS: CheckpointStream, ControlConnection, ERR_CODE_CONCURRENT_LIMIT_EXCEEDED, ERR_CODE_CREATION_RATE_LIMITED, ExecError, FilesystemError, FilesystemWatcher, OpConn, PortWatcher, ProxyManager, ProxySession, RestoreStream, ServiceLogStream, SessionKillStream, Sprite, SpriteCommand, SpriteFilesystem, SpriteListStream, StreamID, parseAPIError, proxyPort, proxyPorts

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: ./node_modules/@fly/sprites/dist/types.js
var types = __webpack_require__(1465);
;// CONCATENATED MODULE: ./node_modules/@fly/sprites/dist/websocket.js
/**
 * WebSocket communication layer for command execution
 *
 * Note: The standard WebSocket API does not expose HTTP error responses
 * on connection failure. For structured APIError handling, see the HTTP
 * client methods in client.ts which use parseAPIError.
 */



// WebSocket keepalive timeouts (matching Go SDK)
const WS_PING_INTERVAL = 15_000; // 15 seconds
const WS_PONG_WAIT = 45_000; // 45 seconds
/**
 * WebSocket command execution handler
 */
class WSCommand extends external_node_events_.EventEmitter {
    url;
    headers;
    ws = null;
    exitCode = -1;
    tty;
    started = false;
    done = false;
    pingInterval = null;
    pongTimeout = null;
    lastPongTime = 0;
    /** Whether this is attaching to an existing session */
    isAttach = false;
    stdout;
    stderr;
    constructor(url, headers, tty = false) {
        super();
        this.url = url;
        this.headers = headers;
        this.tty = tty;
        this.stdout = new external_node_stream_.Writable({
            write: () => { }, // No-op, actual writing happens in message handler
        });
        this.stderr = new external_node_stream_.Writable({
            write: () => { }, // No-op, actual writing happens in message handler
        });
    }
    /**
     * Start the WebSocket connection
     */
    async start() {
        if (this.started) {
            throw new Error('WSCommand already started');
        }
        this.started = true;
        return new Promise((resolve, reject) => {
            let resolved = false;
            try {
                this.ws = new WebSocket(this.url, {
                    headers: this.headers,
                });
                this.ws.binaryType = 'arraybuffer';
                this.ws.addEventListener('open', async () => {
                    // When attaching to an existing session, wait for session_info to determine TTY mode
                    if (this.isAttach) {
                        try {
                            await this.waitForSessionInfo();
                        }
                        catch (err) {
                            reject(err);
                            return;
                        }
                    }
                    // Start keepalive ping/pong
                    this.startKeepalive();
                    resolved = true;
                    resolve();
                });
                this.ws.addEventListener('error', (event) => {
                    const msg = event?.message || event?.error?.message || event?.error || 'unknown';
                    const error = new Error(`WebSocket error: ${msg} (url: ${this.url})`);
                    this.emit('error', error);
                    if (!resolved) {
                        reject(error);
                    }
                });
                this.ws.addEventListener('message', (event) => {
                    this.handleMessage(event);
                });
                this.ws.addEventListener('close', (event) => {
                    if (!resolved) {
                        const error = new Error(`WebSocket closed before open: code=${event.code} reason=${event.reason || 'none'} (url: ${this.url})`);
                        this.emit('error', error);
                        reject(error);
                        return;
                    }
                    this.handleClose(event);
                });
            }
            catch (error) {
                reject(error);
            }
        });
    }
    /**
     * Wait for session_info message when attaching to a session.
     * Sets TTY mode based on the session's actual mode.
     */
    waitForSessionInfo() {
        return new Promise((resolve, reject) => {
            const timeout = setTimeout(() => {
                reject(new Error('Timeout waiting for session_info'));
            }, 10_000);
            const messageHandler = (event) => {
                if (typeof event.data === 'string') {
                    try {
                        const info = JSON.parse(event.data);
                        if (info.type === 'session_info') {
                            clearTimeout(timeout);
                            this.ws?.removeEventListener('message', messageHandler);
                            this.tty = info.tty === true;
                            this.emit('message', info);
                            resolve();
                            return;
                        }
                        // Pass other text messages to handler
                        this.emit('message', info);
                    }
                    catch {
                        // Not JSON, ignore during session_info wait
                    }
                }
                // Ignore binary messages during this phase - they're historical output
            };
            this.ws?.addEventListener('message', messageHandler);
        });
    }
    /**
     * Start keepalive ping/pong mechanism
     */
    startKeepalive() {
        this.lastPongTime = Date.now();
        // Send pings at regular intervals
        this.pingInterval = setInterval(() => {
            if (!this.ws || this.ws.readyState !== WebSocket.OPEN) {
                this.stopKeepalive();
                return;
            }
            // Check if we've received a pong recently
            const timeSinceLastPong = Date.now() - this.lastPongTime;
            if (timeSinceLastPong > WS_PONG_WAIT) {
                // Connection appears dead
                this.emit('error', new Error('WebSocket keepalive timeout'));
                this.close();
                return;
            }
            // Note: Browser WebSocket API doesn't expose ping/pong directly.
            // Node.js WebSocket implementation may support it differently.
            // The server-side handles keepalive; we just track activity.
        }, WS_PING_INTERVAL);
    }
    /**
     * Stop keepalive mechanism
     */
    stopKeepalive() {
        if (this.pingInterval) {
            clearInterval(this.pingInterval);
            this.pingInterval = null;
        }
        if (this.pongTimeout) {
            clearTimeout(this.pongTimeout);
            this.pongTimeout = null;
        }
    }
    /**
     * Reset keepalive timer (call on any message received)
     */
    resetKeepalive() {
        this.lastPongTime = Date.now();
    }
    /**
     * Handle incoming WebSocket messages
     */
    handleMessage(event) {
        // Reset keepalive on any message received
        this.resetKeepalive();
        if (this.tty) {
            // TTY mode
            if (typeof event.data === 'string') {
                // Text message - control or notification
                try {
                    const msg = JSON.parse(event.data);
                    this.emit('message', msg);
                }
                catch {
                    // Not JSON, treat as raw text
                    this.emit('message', event.data);
                }
            }
            else {
                // Binary - raw terminal data
                const buffer = Buffer.from(event.data);
                this.emit('stdout', buffer);
            }
        }
        else {
            // Non-TTY mode - stream-based protocol
            const data = Buffer.from(event.data);
            if (data.length === 0)
                return;
            const streamId = data[0];
            const payload = data.subarray(1);
            switch (streamId) {
                case types/* StreamID */.yK.Stdout:
                    this.emit('stdout', payload);
                    break;
                case types/* StreamID */.yK.Stderr:
                    this.emit('stderr', payload);
                    break;
                case types/* StreamID */.yK.Exit:
                    this.exitCode = payload.length > 0 ? payload[0] : 0;
                    // Emit 'exit' immediately. The server holds the WS open ~5s after
                    // sending EXIT before initiating its own close handshake, so
                    // waiting for handleClose to fire 'exit' adds a fixed ~5s tax to
                    // every exec. Fire-and-forget close — matches the Elixir SDK.
                    if (!this.done) {
                        this.done = true;
                        this.emit('exit', this.exitCode);
                    }
                    this.close();
                    break;
            }
        }
    }
    /**
     * Handle WebSocket close
     */
    handleClose(event) {
        this.stopKeepalive();
        if (!this.done) {
            this.done = true;
            // If we're in TTY mode and haven't received an exit code, determine it from close event
            if (this.tty && this.exitCode === -1) {
                this.exitCode = event.code === 1000 ? 0 : 1;
            }
            this.emit('exit', this.exitCode);
        }
    }
    /**
     * Write data to stdin
     */
    writeStdin(data) {
        if (!this.ws || this.ws.readyState !== WebSocket.OPEN) {
            throw new Error('WebSocket not open');
        }
        if (this.tty) {
            this.ws.send(data);
        }
        else {
            const message = Buffer.allocUnsafe(data.length + 1);
            message[0] = types/* StreamID */.yK.Stdin;
            data.copy(message, 1);
            this.ws.send(message);
        }
    }
    /**
     * Send stdin EOF
     */
    sendStdinEOF() {
        if (!this.ws || this.ws.readyState !== WebSocket.OPEN)
            return;
        if (!this.tty) {
            const message = Buffer.from([types/* StreamID */.yK.StdinEOF]);
            this.ws.send(message);
        }
    }
    /**
     * Send resize control message (TTY only)
     */
    resize(cols, rows) {
        if (!this.tty || !this.ws || this.ws.readyState !== WebSocket.OPEN) {
            return;
        }
        const msg = { type: 'resize', cols, rows };
        this.ws.send(JSON.stringify(msg));
    }
    /**
     * Send a signal to the remote process
     */
    signal(sig) {
        if (!this.ws || this.ws.readyState !== WebSocket.OPEN) {
            return;
        }
        const msg = { type: 'signal', signal: sig };
        this.ws.send(JSON.stringify(msg));
    }
    /**
     * Get the current TTY mode
     */
    isTTY() {
        return this.tty;
    }
    /**
     * Get the exit code
     */
    getExitCode() {
        return this.exitCode;
    }
    /**
     * Check if the command is done
     */
    isDone() {
        return this.done;
    }
    /**
     * Close the WebSocket connection
     */
    close() {
        this.stopKeepalive();
        if (this.ws && this.ws.readyState === WebSocket.OPEN) {
            this.ws.close(1000, '');
        }
    }
    /**
     * Wait for the command to complete
     */
    async wait() {
        if (this.done) {
            return this.exitCode;
        }
        return new Promise((resolve) => {
            this.once('exit', (code) => {
                resolve(code);
            });
        });
    }
}
//# sourceMappingURL=websocket.js.map
;// CONCATENATED MODULE: ./node_modules/@fly/sprites/dist/ndjson.js
/** Internal reusable reader for newline-delimited JSON responses. */
class NDJSONStream {
    map;
    reader;
    decoder = new TextDecoder();
    buffer = '';
    done = false;
    constructor(response, map = data => data) {
        this.map = map;
        if (!response.body)
            throw new Error('Response has no body');
        this.reader = response.body.getReader();
    }
    async next() {
        if (this.done)
            return null;
        while (true) {
            const newline = this.buffer.indexOf('\n');
            if (newline >= 0) {
                const line = this.buffer.slice(0, newline).trim();
                this.buffer = this.buffer.slice(newline + 1);
                if (!line)
                    continue;
                try {
                    return this.map(JSON.parse(line));
                }
                catch {
                    continue;
                }
            }
            const chunk = await this.reader.read();
            if (chunk.done) {
                this.done = true;
                const line = this.buffer.trim();
                this.buffer = '';
                if (!line)
                    return null;
                try {
                    return this.map(JSON.parse(line));
                }
                catch {
                    return null;
                }
            }
            this.buffer += this.decoder.decode(chunk.value, { stream: true });
        }
    }
    async processAll(handler) {
        try {
            let event;
            while ((event = await this.next()) !== null)
                await handler(event);
        }
        finally {
            this.close();
        }
    }
    close() {
        if (this.done)
            return;
        this.done = true;
        this.reader.cancel().catch(() => { });
    }
    async *[Symbol.asyncIterator]() {
        try {
            let event;
            while ((event = await this.next()) !== null)
                yield event;
        }
        finally {
            this.close();
        }
    }
}
//# sourceMappingURL=ndjson.js.map
;// CONCATENATED MODULE: ./node_modules/@fly/sprites/dist/exec.js
/**
 * Command execution implementation - mirrors Node.js child_process API
 */






class SessionKillStream extends NDJSONStream {
    constructor(response) {
        super(response, data => ({
            type: data.type,
            message: data.message,
            signal: data.signal,
            pid: data.pid,
            exitCode: data.exit_code,
        }));
    }
}
/**
 * Represents a command running on a sprite
 * Mirrors the Node.js ChildProcess API
 */
class SpriteCommand extends external_node_events_.EventEmitter {
    sprite;
    stdin;
    stdout;
    stderr;
    wsCmd;
    exitPromise;
    exitResolver;
    started = false;
    constructor(sprite, command, args = [], options = {}) {
        super();
        this.sprite = sprite;
        // Create passthrough streams for stdin/stdout/stderr
        this.stdin = new external_node_stream_.PassThrough();
        this.stdout = new external_node_stream_.PassThrough();
        this.stderr = new external_node_stream_.PassThrough();
        // Build WebSocket URL
        const url = this.buildWebSocketURL(command, args, options);
        // Create WebSocket command
        this.wsCmd = new WSCommand(url, {
            'Authorization': `Bearer ${this.sprite.client.token}`,
        }, options.tty || false);
        // Mark if this is a session attach (TTY mode will be auto-detected)
        if (options.sessionId) {
            this.wsCmd.isAttach = true;
        }
        // Set up exit promise
        this.exitPromise = new Promise((resolve) => {
            this.exitResolver = resolve;
        });
        // Wire up the streams and events
        this.setupStreams();
    }
    /**
     * Start the command execution
     */
    async start() {
        if (this.started) {
            throw new Error('Command already started');
        }
        this.started = true;
        await this.wsCmd.start();
    }
    /**
     * Set up stream connections
     */
    setupStreams() {
        // Stdin: user writes -> WebSocket
        this.stdin.on('data', (chunk) => {
            try {
                this.wsCmd.writeStdin(chunk);
            }
            catch (error) {
                this.emit('error', error);
            }
        });
        this.stdin.on('end', () => {
            this.wsCmd.sendStdinEOF();
        });
        // Stdout: WebSocket -> user reads
        this.wsCmd.on('stdout', (data) => {
            this.stdout.push(data);
        });
        // Stderr: WebSocket -> user reads
        this.wsCmd.on('stderr', (data) => {
            this.stderr.push(data);
        });
        // Exit handling
        this.wsCmd.on('exit', (code) => {
            this.stdout.push(null); // Signal EOF
            this.stderr.push(null); // Signal EOF
            this.exitResolver(code);
            this.emit('exit', code);
        });
        // Error handling
        this.wsCmd.on('error', (error) => {
            this.emit('error', error);
        });
        // Text messages (port notifications, etc.)
        this.wsCmd.on('message', (msg) => {
            this.emit('message', msg);
        });
    }
    /**
     * Build WebSocket URL with query parameters
     */
    buildWebSocketURL(command, args, options) {
        let baseURL = this.sprite.client.baseURL;
        // Convert HTTP(S) to WS(S)
        if (baseURL.startsWith('http')) {
            baseURL = 'ws' + baseURL.substring(4);
        }
        // Use /exec/{id} for attach, /exec for new commands
        let path;
        if (options.sessionId) {
            path = `/v1/sprites/${encodeURIComponent(this.sprite.name)}/exec/${encodeURIComponent(options.sessionId)}`;
        }
        else {
            path = `/v1/sprites/${encodeURIComponent(this.sprite.name)}/exec`;
        }
        const url = new URL(`${baseURL}${path}`);
        // Only add command/args for new commands (not attach)
        if (!options.sessionId) {
            const allArgs = [command, ...args];
            allArgs.forEach((arg) => {
                url.searchParams.append('cmd', arg);
            });
            url.searchParams.set('path', command);
        }
        // Enable stdin by default so the server will accept input frames
        url.searchParams.set('stdin', 'true');
        // Add environment variables
        if (options.env) {
            for (const [key, value] of Object.entries(options.env)) {
                url.searchParams.append('env', `${key}=${value}`);
            }
        }
        // Add working directory
        if (options.cwd) {
            url.searchParams.set('dir', options.cwd);
        }
        // Add TTY settings (only for new commands, attach auto-detects)
        if (options.tty && !options.sessionId) {
            url.searchParams.set('tty', 'true');
            if (options.rows) {
                url.searchParams.set('rows', options.rows.toString());
            }
            if (options.cols) {
                url.searchParams.set('cols', options.cols.toString());
            }
        }
        // Add detachable flag
        if (options.detachable) {
            url.searchParams.set('detachable', 'true');
        }
        // Add control mode flag
        if (options.controlMode) {
            url.searchParams.set('cc', 'true');
        }
        if (options.maxRunAfterDisconnect) {
            url.searchParams.set('max_run_after_disconnect', options.maxRunAfterDisconnect);
        }
        return url.toString();
    }
    /**
     * Wait for the command to complete and return the exit code
     */
    async wait() {
        return this.exitPromise;
    }
    /**
     * Kill the command with a signal
     */
    kill(signal = 'SIGTERM') {
        this.wsCmd.signal(signal);
    }
    /**
     * Send a signal to the remote process
     */
    signal(sig) {
        this.wsCmd.signal(sig);
    }
    /**
     * Resize the terminal (TTY mode only)
     */
    resize(cols, rows) {
        this.wsCmd.resize(cols, rows);
    }
    /**
     * Get the exit code (returns -1 if not exited)
     */
    exitCode() {
        return this.wsCmd.getExitCode();
    }
}
/**
 * Spawn a command - event-based API (most Node.js-like)
 */
function spawn(sprite, command, args = [], options = {}) {
    const cmd = new SpriteCommand(sprite, command, args, options);
    // Start asynchronously and emit 'spawn' when ready
    cmd.start().then(() => {
        cmd.emit('spawn');
    }).catch((error) => {
        cmd.emit('error', error);
    });
    return cmd;
}
/**
 * Execute a command and return a promise with the output
 */
async function exec(sprite, command, options = {}) {
    // Parse command into parts
    const parts = command.trim().split(/\s+/);
    const cmd = parts[0];
    const args = parts.slice(1);
    return execFile(sprite, cmd, args, options);
}
/**
 * Execute a file with arguments and return a promise with the output
 */
async function execFile(sprite, file, args = [], options = {}) {
    // Use control mode if enabled and not attaching to a session
    if (!options.sessionId && sprite.useControlMode()) {
        try {
            return await execFileViaControl(sprite, file, args, options);
        }
        catch {
            // Control connection failed (server may not support it), fall back to regular WebSocket
        }
    }
    const encoding = options.encoding || 'utf8';
    const maxBuffer = options.maxBuffer || 10 * 1024 * 1024; // 10MB default
    return new Promise((resolve, reject) => {
        const cmd = new SpriteCommand(sprite, file, args, options);
        const stdoutChunks = [];
        const stderrChunks = [];
        let stdoutLength = 0;
        let stderrLength = 0;
        cmd.stdout.on('data', (chunk) => {
            stdoutChunks.push(chunk);
            stdoutLength += chunk.length;
            if (stdoutLength > maxBuffer) {
                cmd.kill();
                reject(new Error(`stdout maxBuffer exceeded`));
            }
        });
        cmd.stderr.on('data', (chunk) => {
            stderrChunks.push(chunk);
            stderrLength += chunk.length;
            if (stderrLength > maxBuffer) {
                cmd.kill();
                reject(new Error(`stderr maxBuffer exceeded`));
            }
        });
        cmd.on('exit', (code) => {
            const stdoutBuffer = Buffer.concat(stdoutChunks);
            const stderrBuffer = Buffer.concat(stderrChunks);
            const result = {
                stdout: encoding === 'buffer' ? stdoutBuffer : stdoutBuffer.toString(encoding),
                stderr: encoding === 'buffer' ? stderrBuffer : stderrBuffer.toString(encoding),
                exitCode: code,
            };
            if (code !== 0) {
                const error = new types/* ExecError */.cI(`Command failed with exit code ${code}`, result);
                reject(error);
            }
            else {
                resolve(result);
            }
        });
        cmd.on('error', (error) => {
            reject(error);
        });
        cmd.start().catch(reject);
    });
}
/**
 * Execute a non-TTY command over HTTP for environments without WebSockets.
 *
 * The current server protocol uses type-prefixed frames without lengths and
 * therefore relies on HTTP transport chunk boundaries being preserved. This
 * method rejects frame types that reveal re-chunking, but cannot detect every
 * coalesced frame. Prefer the WebSocket exec methods for large output.
 */
async function execFileHTTP(sprite, file, args = [], options = {}) {
    const url = new URL(`${sprite.client.baseURL}/v1/sprites/${encodeURIComponent(sprite.name)}/exec`);
    for (const value of [file, ...args])
        url.searchParams.append('cmd', value);
    url.searchParams.set('path', file);
    if (options.cwd)
        url.searchParams.set('dir', options.cwd);
    for (const [key, value] of Object.entries(options.env ?? {})) {
        url.searchParams.append('env', `${key}=${value}`);
    }
    if (options.input !== undefined)
        url.searchParams.set('stdin', 'true');
    if (options.timeout !== undefined &&
        (!Number.isFinite(options.timeout) || options.timeout < 0)) {
        throw new TypeError('timeout must be a non-negative finite number');
    }
    const signals = [
        options.signal,
        options.timeout === undefined ? undefined : AbortSignal.timeout(options.timeout),
    ].filter((signal) => signal !== undefined);
    const requestSignal = signals.length > 1 ? AbortSignal.any(signals) : signals[0];
    const response = await fetch(url, {
        method: 'POST',
        headers: {
            'Authorization': `Bearer ${sprite.client.token}`,
            'Content-Type': 'application/octet-stream',
        },
        body: options.input === undefined ? undefined :
            typeof options.input === 'string' ? Buffer.from(options.input) : options.input,
        signal: requestSignal,
    });
    if (!response.ok) {
        const body = await response.text();
        const error = (0,types/* parseAPIError */.u7)(response.status, body, Object.fromEntries(response.headers.entries()));
        if (error)
            throw error;
        throw new Error(`Failed to execute command over HTTP (status ${response.status}): ${body}`);
    }
    if (!response.body)
        throw new Error('HTTP exec response has no body');
    const stdout = [];
    const stderr = [];
    let stdoutLength = 0;
    let stderrLength = 0;
    let exitCode = -1;
    const maxBuffer = options.maxBuffer || 10 * 1024 * 1024;
    const reader = response.body.getReader();
    try {
        while (true) {
            const { value, done } = await reader.read();
            if (done)
                break;
            if (!value?.length)
                continue;
            const frameType = value[0];
            const payload = Buffer.from(value.subarray(1));
            if (frameType === 1) {
                stdoutLength += payload.length;
                if (stdoutLength > maxBuffer)
                    throw new Error('stdout maxBuffer exceeded');
                stdout.push(payload);
            }
            else if (frameType === 2) {
                stderrLength += payload.length;
                if (stderrLength > maxBuffer)
                    throw new Error('stderr maxBuffer exceeded');
                stderr.push(payload);
            }
            else if (frameType === 3) {
                if (payload.length !== 1) {
                    throw new Error(`Invalid HTTP exec exit frame length ${payload.length}; ` +
                        'the server protocol requires preserved HTTP chunk boundaries');
                }
                exitCode = payload[0] ?? 255;
            }
            else {
                throw new Error(`Unsupported HTTP exec frame type 0x${frameType.toString(16).padStart(2, '0')}; ` +
                    'the server protocol requires preserved HTTP chunk boundaries');
            }
        }
        if (exitCode < 0)
            throw new Error('HTTP exec response did not include an exit frame');
    }
    finally {
        await reader.cancel().catch(() => undefined);
    }
    const stdoutBuffer = Buffer.concat(stdout);
    const stderrBuffer = Buffer.concat(stderr);
    const encoding = options.encoding || 'utf8';
    const result = {
        stdout: encoding === 'buffer' ? stdoutBuffer : stdoutBuffer.toString(encoding),
        stderr: encoding === 'buffer' ? stderrBuffer : stderrBuffer.toString(encoding),
        exitCode,
    };
    if (exitCode !== 0)
        throw new types/* ExecError */.cI(`Command failed with exit code ${exitCode}`, result);
    return result;
}
/** Kill an active exec session and stream progress events. */
async function killSession(sprite, sessionId, signal, timeout) {
    const url = new URL(`${sprite.client.baseURL}/v1/sprites/${encodeURIComponent(sprite.name)}/exec/${encodeURIComponent(sessionId)}/kill`);
    if (signal)
        url.searchParams.set('signal', signal);
    if (timeout)
        url.searchParams.set('timeout', timeout);
    const response = await fetch(url, {
        method: 'POST',
        headers: { 'Authorization': `Bearer ${sprite.client.token}` },
    });
    if (!response.ok) {
        const body = await response.text();
        const error = (0,types/* parseAPIError */.u7)(response.status, body, Object.fromEntries(response.headers.entries()));
        if (error)
            throw error;
        throw new Error(`Failed to kill session (status ${response.status}): ${body}`);
    }
    return new SessionKillStream(response);
}
/**
 * Execute a file via control connection for multiplexed operations
 */
async function execFileViaControl(sprite, file, args = [], options = {}) {
    const { releaseControlConnection } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 4357));
    const encoding = options.encoding || 'utf8';
    const maxBuffer = options.maxBuffer || 10 * 1024 * 1024; // 10MB default
    // Get a control connection from the pool
    const cc = await sprite.getControlConnection();
    // Build operation options
    const opOptions = {
        cmd: [file, ...args],
        env: options.env ? Object.entries(options.env).map(([k, v]) => `${k}=${v}`) : undefined,
        dir: options.cwd,
        tty: options.tty,
        rows: options.rows,
        cols: options.cols,
        stdin: true, // Enable stdin by default
    };
    try {
        // Start the operation
        const op = await cc.startOp('exec', opOptions);
        return await new Promise((resolve, reject) => {
            const stdoutChunks = [];
            const stderrChunks = [];
            let stdoutLength = 0;
            let stderrLength = 0;
            op.on('stdout', (data) => {
                stdoutChunks.push(data);
                stdoutLength += data.length;
                if (stdoutLength > maxBuffer) {
                    op.signal('KILL');
                    reject(new Error(`stdout maxBuffer exceeded`));
                }
            });
            op.on('stderr', (data) => {
                stderrChunks.push(data);
                stderrLength += data.length;
                if (stderrLength > maxBuffer) {
                    op.signal('KILL');
                    reject(new Error(`stderr maxBuffer exceeded`));
                }
            });
            op.on('error', (error) => {
                reject(error);
            });
            // Send stdin EOF since we're not providing input
            op.sendEOF();
            // Wait for completion
            op.wait().then((code) => {
                const stdoutBuffer = Buffer.concat(stdoutChunks);
                const stderrBuffer = Buffer.concat(stderrChunks);
                const result = {
                    stdout: encoding === 'buffer' ? stdoutBuffer : stdoutBuffer.toString(encoding),
                    stderr: encoding === 'buffer' ? stderrBuffer : stderrBuffer.toString(encoding),
                    exitCode: code,
                };
                if (code !== 0) {
                    const error = new types/* ExecError */.cI(`Command failed with exit code ${code}`, result);
                    reject(error);
                }
                else {
                    resolve(result);
                }
            }).catch(reject);
        });
    }
    finally {
        // Always release the connection back to the pool
        releaseControlConnection(sprite, cc);
    }
}
//# sourceMappingURL=exec.js.map
;// CONCATENATED MODULE: ./node_modules/@fly/sprites/dist/checkpoint.js
/**
 * Checkpoint and restore streaming handlers
 */
/**
 * Stream handler for checkpoint operations
 */
class CheckpointStream {
    reader = null;
    decoder = new TextDecoder();
    buffer = '';
    done = false;
    constructor(response) {
        if (!response.body) {
            throw new Error('Response has no body');
        }
        this.reader = response.body.getReader();
    }
    /**
     * Read the next message from the stream
     * @returns The next message, or null if the stream is complete
     */
    async next() {
        if (this.done) {
            return null;
        }
        while (true) {
            // Check if we have a complete line in the buffer
            const newlineIndex = this.buffer.indexOf('\n');
            if (newlineIndex !== -1) {
                const line = this.buffer.slice(0, newlineIndex).trim();
                this.buffer = this.buffer.slice(newlineIndex + 1);
                // Skip empty lines
                if (!line) {
                    continue;
                }
                try {
                    return JSON.parse(line);
                }
                catch {
                    // Skip malformed JSON lines
                    continue;
                }
            }
            // Read more data
            if (!this.reader) {
                this.done = true;
                return null;
            }
            const { value, done } = await this.reader.read();
            if (done) {
                this.done = true;
                // Process any remaining buffer content
                if (this.buffer.trim()) {
                    try {
                        return JSON.parse(this.buffer.trim());
                    }
                    catch {
                        return null;
                    }
                }
                return null;
            }
            this.buffer += this.decoder.decode(value, { stream: true });
        }
    }
    /**
     * Process all messages in the stream
     * @param handler Function to call for each message
     */
    async processAll(handler) {
        try {
            let msg;
            while ((msg = await this.next()) !== null) {
                await handler(msg);
            }
        }
        finally {
            this.close();
        }
    }
    /**
     * Close the stream
     */
    close() {
        if (this.reader) {
            this.reader.cancel().catch(() => { });
            this.reader = null;
        }
        this.done = true;
    }
    /**
     * Async iterator implementation for for-await-of loops
     */
    async *[Symbol.asyncIterator]() {
        try {
            let msg;
            while ((msg = await this.next()) !== null) {
                yield msg;
            }
        }
        finally {
            this.close();
        }
    }
}
/**
 * Stream handler for restore operations
 */
class RestoreStream {
    reader = null;
    decoder = new TextDecoder();
    buffer = '';
    done = false;
    constructor(response) {
        if (!response.body) {
            throw new Error('Response has no body');
        }
        this.reader = response.body.getReader();
    }
    /**
     * Read the next message from the stream
     * @returns The next message, or null if the stream is complete
     */
    async next() {
        if (this.done) {
            return null;
        }
        while (true) {
            // Check if we have a complete line in the buffer
            const newlineIndex = this.buffer.indexOf('\n');
            if (newlineIndex !== -1) {
                const line = this.buffer.slice(0, newlineIndex).trim();
                this.buffer = this.buffer.slice(newlineIndex + 1);
                // Skip empty lines
                if (!line) {
                    continue;
                }
                try {
                    return JSON.parse(line);
                }
                catch {
                    // Skip malformed JSON lines
                    continue;
                }
            }
            // Read more data
            if (!this.reader) {
                this.done = true;
                return null;
            }
            const { value, done } = await this.reader.read();
            if (done) {
                this.done = true;
                // Process any remaining buffer content
                if (this.buffer.trim()) {
                    try {
                        return JSON.parse(this.buffer.trim());
                    }
                    catch {
                        return null;
                    }
                }
                return null;
            }
            this.buffer += this.decoder.decode(value, { stream: true });
        }
    }
    /**
     * Process all messages in the stream
     * @param handler Function to call for each message
     */
    async processAll(handler) {
        try {
            let msg;
            while ((msg = await this.next()) !== null) {
                await handler(msg);
            }
        }
        finally {
            this.close();
        }
    }
    /**
     * Close the stream
     */
    close() {
        if (this.reader) {
            this.reader.cancel().catch(() => { });
            this.reader = null;
        }
        this.done = true;
    }
    /**
     * Async iterator implementation for for-await-of loops
     */
    async *[Symbol.asyncIterator]() {
        try {
            let msg;
            while ((msg = await this.next()) !== null) {
                yield msg;
            }
        }
        finally {
            this.close();
        }
    }
}
//# sourceMappingURL=checkpoint.js.map
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
;// CONCATENATED MODULE: ./node_modules/@fly/sprites/dist/proxy.js
/**
 * Port forwarding/proxy implementation for Sprites
 */


/**
 * Represents an active port proxy session
 */
class ProxySession extends external_node_events_.EventEmitter {
    client;
    spriteName;
    localPort;
    remotePort;
    remoteHost;
    server = null;
    connections = new Map();
    closed = false;
    constructor(client, spriteName, mapping) {
        super();
        this.client = client;
        this.spriteName = spriteName;
        this.localPort = mapping.localPort;
        this.remotePort = mapping.remotePort;
        this.remoteHost = mapping.remoteHost || 'localhost';
    }
    /**
     * Start the proxy listener
     */
    async start() {
        return new Promise((resolve, reject) => {
            this.server = (0,external_node_net_.createServer)((socket) => {
                this.handleConnection(socket);
            });
            this.server.on('error', (err) => {
                if (!this.closed) {
                    this.emit('error', err);
                }
                reject(err);
            });
            this.server.listen(this.localPort, 'localhost', () => {
                resolve();
            });
        });
    }
    /**
     * Handle an incoming local connection
     */
    async handleConnection(localSocket) {
        // Build WebSocket URL
        let baseURL = this.client.baseURL;
        if (baseURL.startsWith('http')) {
            baseURL = 'ws' + baseURL.substring(4);
        }
        const wsURL = `${baseURL}/v1/sprites/${encodeURIComponent(this.spriteName)}/proxy`;
        try {
            const ws = new WebSocket(wsURL, {
                headers: {
                    'Authorization': `Bearer ${this.client.token}`,
                },
            });
            ws.binaryType = 'arraybuffer';
            await new Promise((resolve, reject) => {
                ws.addEventListener('open', () => resolve());
                ws.addEventListener('error', () => reject(new Error('WebSocket connection failed')));
            });
            // Send initialization message
            const initMsg = {
                host: this.remoteHost,
                port: this.remotePort,
            };
            ws.send(JSON.stringify(initMsg));
            // Wait for response
            const response = await new Promise((resolve, reject) => {
                const timeout = setTimeout(() => {
                    reject(new Error('Timeout waiting for proxy response'));
                }, 10_000);
                const messageHandler = (event) => {
                    if (typeof event.data === 'string') {
                        clearTimeout(timeout);
                        ws.removeEventListener('message', messageHandler);
                        try {
                            resolve(JSON.parse(event.data));
                        }
                        catch {
                            reject(new Error('Invalid proxy response'));
                        }
                    }
                };
                ws.addEventListener('message', messageHandler);
            });
            if (response.status !== 'connected') {
                ws.close();
                localSocket.destroy();
                return;
            }
            // Store the connection
            this.connections.set(localSocket, ws);
            // Set up bidirectional forwarding
            // Local -> WebSocket
            localSocket.on('data', (data) => {
                if (ws.readyState === WebSocket.OPEN) {
                    ws.send(data);
                }
            });
            localSocket.on('end', () => {
                ws.close();
                this.connections.delete(localSocket);
            });
            localSocket.on('error', () => {
                ws.close();
                this.connections.delete(localSocket);
            });
            // WebSocket -> Local
            ws.addEventListener('message', (event) => {
                if (event.data instanceof ArrayBuffer) {
                    const buffer = Buffer.from(event.data);
                    if (!localSocket.destroyed) {
                        localSocket.write(buffer);
                    }
                }
            });
            ws.addEventListener('close', () => {
                if (!localSocket.destroyed) {
                    localSocket.end();
                }
                this.connections.delete(localSocket);
            });
            ws.addEventListener('error', () => {
                if (!localSocket.destroyed) {
                    localSocket.destroy();
                }
                this.connections.delete(localSocket);
            });
        }
        catch (err) {
            localSocket.destroy();
            this.emit('error', err);
        }
    }
    /**
     * Get the local address of the proxy listener
     */
    localAddr() {
        if (!this.server)
            return null;
        const addr = this.server.address();
        if (typeof addr === 'string')
            return addr;
        if (addr)
            return `localhost:${addr.port}`;
        return null;
    }
    /**
     * Close the proxy session
     */
    close() {
        if (this.closed)
            return;
        this.closed = true;
        // Close all active connections
        for (const [socket, ws] of this.connections) {
            ws.close();
            socket.destroy();
        }
        this.connections.clear();
        // Close the server
        if (this.server) {
            this.server.close();
            this.server = null;
        }
        this.emit('close');
    }
    /**
     * Wait for the proxy session to close
     */
    async wait() {
        if (this.closed)
            return;
        return new Promise((resolve) => {
            this.once('close', resolve);
        });
    }
}
/**
 * Manages multiple proxy sessions
 */
class ProxyManager {
    sessions = [];
    /**
     * Add a session to the manager
     */
    addSession(session) {
        this.sessions.push(session);
    }
    /**
     * Close all managed proxy sessions
     */
    closeAll() {
        for (const session of this.sessions) {
            session.close();
        }
        this.sessions = [];
    }
    /**
     * Wait for all proxy sessions to close
     */
    async waitAll() {
        await Promise.all(this.sessions.map((s) => s.wait()));
    }
}
/**
 * Create a proxy session for a single port
 */
async function proxyPort(client, spriteName, localPort, remotePort, remoteHost) {
    const session = new ProxySession(client, spriteName, {
        localPort,
        remotePort,
        remoteHost,
    });
    await session.start();
    return session;
}
/**
 * Create proxy sessions for multiple port mappings
 */
async function proxyPorts(client, spriteName, mappings) {
    const sessions = [];
    for (const mapping of mappings) {
        try {
            const session = new ProxySession(client, spriteName, mapping);
            await session.start();
            sessions.push(session);
        }
        catch (err) {
            // Clean up any sessions we already created
            for (const s of sessions) {
                s.close();
            }
            throw err;
        }
    }
    return sessions;
}
//# sourceMappingURL=proxy.js.map
;// CONCATENATED MODULE: ./node_modules/@fly/sprites/dist/services.js
/**
 * Services API handlers
 */
/**
 * Stream handler for service operations (start/stop/create)
 */
class ServiceLogStream {
    reader = null;
    decoder = new TextDecoder();
    buffer = '';
    done = false;
    constructor(response) {
        if (!response.body) {
            throw new Error('Response has no body');
        }
        this.reader = response.body.getReader();
    }
    /**
     * Read the next log event from the stream
     * @returns The next event, or null if the stream is complete
     */
    async next() {
        if (this.done) {
            return null;
        }
        while (true) {
            // Check if we have a complete line in the buffer
            const newlineIndex = this.buffer.indexOf('\n');
            if (newlineIndex !== -1) {
                const line = this.buffer.slice(0, newlineIndex).trim();
                this.buffer = this.buffer.slice(newlineIndex + 1);
                // Skip empty lines
                if (!line) {
                    continue;
                }
                try {
                    return this.parseEvent(line);
                }
                catch {
                    // Skip malformed JSON lines
                    continue;
                }
            }
            // Read more data
            if (!this.reader) {
                this.done = true;
                return null;
            }
            const { value, done } = await this.reader.read();
            if (done) {
                this.done = true;
                // Process any remaining buffer content
                if (this.buffer.trim()) {
                    try {
                        return this.parseEvent(this.buffer.trim());
                    }
                    catch {
                        return null;
                    }
                }
                return null;
            }
            this.buffer += this.decoder.decode(value, { stream: true });
        }
    }
    /**
     * Process all events in the stream
     * @param handler Function to call for each event
     */
    async processAll(handler) {
        try {
            let event;
            while ((event = await this.next()) !== null) {
                await handler(event);
            }
        }
        finally {
            this.close();
        }
    }
    /**
     * Close the stream
     */
    close() {
        if (this.reader) {
            this.reader.cancel().catch(() => { });
            this.reader = null;
        }
        this.done = true;
    }
    /**
     * Async iterator implementation for for-await-of loops
     */
    async *[Symbol.asyncIterator]() {
        try {
            let event;
            while ((event = await this.next()) !== null) {
                yield event;
            }
        }
        finally {
            this.close();
        }
    }
    parseEvent(line) {
        const data = JSON.parse(line);
        return {
            type: data.type,
            data: data.data,
            exitCode: data.exit_code,
            timestamp: data.timestamp,
            logFiles: data.log_files,
        };
    }
}
function servicesURL(client, spriteName, suffix = '') {
    return `${client.baseURL}/v1/sprites/${encodeURIComponent(spriteName)}/services${suffix}`;
}
function serviceFromAPI(data) {
    return {
        name: data.name,
        cmd: data.cmd,
        args: data.args ?? [],
        env: data.env,
        dir: data.dir,
        needs: data.needs ?? [],
        httpPort: data.http_port,
        state: data.state ? {
            name: data.state.name,
            status: data.state.status,
            pid: data.state.pid,
            startedAt: data.state.started_at,
            error: data.state.error,
            restartCount: data.state.restart_count,
            nextRestartAt: data.state.next_restart_at,
        } : undefined,
    };
}
function serviceRequestToAPI(config) {
    return {
        cmd: config.cmd,
        ...(config.args !== undefined && { args: config.args }),
        ...(config.env !== undefined && { env: config.env }),
        ...(config.dir !== undefined && { dir: config.dir }),
        ...(config.needs !== undefined && { needs: config.needs }),
        ...(config.httpPort !== undefined && { http_port: config.httpPort }),
    };
}
/**
 * List all services for a sprite
 */
async function listServices(client, spriteName) {
    const response = await fetch(servicesURL(client, spriteName), {
        method: 'GET',
        headers: {
            Authorization: `Bearer ${client.token}`,
        },
        signal: AbortSignal.timeout(30000),
    });
    if (!response.ok) {
        const body = await response.text();
        throw new Error(`Failed to list services (status ${response.status}): ${body}`);
    }
    const data = await response.json();
    const services = Array.isArray(data) ? data : data.services ?? [];
    return services.map(serviceFromAPI);
}
/**
 * Get a specific service
 */
async function getService(client, spriteName, serviceName) {
    const response = await fetch(servicesURL(client, spriteName, `/${encodeURIComponent(serviceName)}`), {
        method: 'GET',
        headers: {
            Authorization: `Bearer ${client.token}`,
        },
        signal: AbortSignal.timeout(30000),
    });
    if (response.status === 404) {
        const body = await response.text();
        throw new Error(`Service not found: ${body}`);
    }
    if (!response.ok) {
        const body = await response.text();
        throw new Error(`Failed to get service (status ${response.status}): ${body}`);
    }
    return serviceFromAPI(await response.json());
}
/**
 * Create or update a service
 * @returns Stream of log events during startup
 */
async function createService(client, spriteName, serviceName, config, duration) {
    let url = servicesURL(client, spriteName, `/${encodeURIComponent(serviceName)}`);
    if (duration) {
        url += `?duration=${duration}`;
    }
    const response = await fetch(url, {
        method: 'PUT',
        headers: {
            Authorization: `Bearer ${client.token}`,
            'Content-Type': 'application/json',
        },
        body: JSON.stringify(serviceRequestToAPI(config)),
    });
    if (response.status === 409) {
        const body = await response.text();
        throw new Error(`Service conflict: ${body}`);
    }
    if (!response.ok) {
        const body = await response.text();
        throw new Error(`Failed to create service (status ${response.status}): ${body}`);
    }
    return new ServiceLogStream(response);
}
/**
 * Delete a service
 */
async function deleteService(client, spriteName, serviceName) {
    const response = await fetch(servicesURL(client, spriteName, `/${encodeURIComponent(serviceName)}`), {
        method: 'DELETE',
        headers: {
            Authorization: `Bearer ${client.token}`,
        },
        signal: AbortSignal.timeout(30000),
    });
    if (response.status === 404) {
        const body = await response.text();
        throw new Error(`Service not found: ${body}`);
    }
    if (response.status === 409) {
        const body = await response.text();
        throw new Error(`Service conflict: ${body}`);
    }
    if (response.status !== 204) {
        const body = await response.text();
        throw new Error(`Failed to delete service (status ${response.status}): ${body}`);
    }
}
/**
 * Start a service
 * @returns Stream of log events
 */
async function startService(client, spriteName, serviceName, duration) {
    let url = servicesURL(client, spriteName, `/${encodeURIComponent(serviceName)}/start`);
    if (duration) {
        url += `?duration=${duration}`;
    }
    const response = await fetch(url, {
        method: 'POST',
        headers: {
            Authorization: `Bearer ${client.token}`,
        },
    });
    if (response.status === 404) {
        const body = await response.text();
        throw new Error(`Service not found: ${body}`);
    }
    if (!response.ok) {
        const body = await response.text();
        throw new Error(`Failed to start service (status ${response.status}): ${body}`);
    }
    return new ServiceLogStream(response);
}
/**
 * Stop a service
 * @returns Stream of log events
 */
async function stopService(client, spriteName, serviceName, timeout) {
    let url = servicesURL(client, spriteName, `/${encodeURIComponent(serviceName)}/stop`);
    if (timeout) {
        url += `?timeout=${timeout}`;
    }
    const response = await fetch(url, {
        method: 'POST',
        headers: {
            Authorization: `Bearer ${client.token}`,
        },
    });
    if (response.status === 404) {
        const body = await response.text();
        throw new Error(`Service not found: ${body}`);
    }
    if (response.status === 409) {
        const body = await response.text();
        throw new Error(`Service not running: ${body}`);
    }
    if (!response.ok) {
        const body = await response.text();
        throw new Error(`Failed to stop service (status ${response.status}): ${body}`);
    }
    return new ServiceLogStream(response);
}
/** Restart a service and stream stop/start progress. */
async function restartService(client, spriteName, serviceName, duration) {
    const url = new URL(servicesURL(client, spriteName, `/${encodeURIComponent(serviceName)}/restart`));
    if (duration)
        url.searchParams.set('duration', duration);
    const response = await fetch(url, {
        method: 'POST',
        headers: { Authorization: `Bearer ${client.token}` },
    });
    if (!response.ok) {
        const body = await response.text();
        throw new Error(`Failed to restart service (status ${response.status}): ${body}`);
    }
    return new ServiceLogStream(response);
}
/** Read buffered service logs and optionally follow new output. */
async function getServiceLogs(client, spriteName, serviceName, options = {}) {
    const url = new URL(servicesURL(client, spriteName, `/${encodeURIComponent(serviceName)}/logs`));
    if (options.lines !== undefined)
        url.searchParams.set('lines', options.lines.toString());
    if (options.duration)
        url.searchParams.set('duration', options.duration);
    const response = await fetch(url, {
        method: 'GET',
        headers: { Authorization: `Bearer ${client.token}` },
    });
    if (!response.ok) {
        const body = await response.text();
        throw new Error(`Failed to get service logs (status ${response.status}): ${body}`);
    }
    return new ServiceLogStream(response);
}
/**
 * Send a signal to a service
 */
async function signalService(client, spriteName, serviceName, signal) {
    const response = await fetch(servicesURL(client, spriteName, '/signal'), {
        method: 'POST',
        headers: {
            Authorization: `Bearer ${client.token}`,
            'Content-Type': 'application/json',
        },
        body: JSON.stringify({ name: serviceName, signal }),
        signal: AbortSignal.timeout(30000),
    });
    if (response.status === 404) {
        const body = await response.text();
        throw new Error(`Service not found: ${body}`);
    }
    if (response.status === 409) {
        const body = await response.text();
        throw new Error(`Service not running: ${body}`);
    }
    if (response.status === 400) {
        const body = await response.text();
        throw new Error(`Invalid signal: ${body}`);
    }
    if (response.status !== 204) {
        const body = await response.text();
        throw new Error(`Failed to signal service (status ${response.status}): ${body}`);
    }
}
//# sourceMappingURL=services.js.map
;// CONCATENATED MODULE: ./node_modules/@fly/sprites/dist/policy.js
/**
 * Network policy API handlers
 */
/**
 * Get the current network policy for a sprite
 */
async function getNetworkPolicy(client, spriteName) {
    const response = await fetch(`${client.baseURL}/v1/sprites/${encodeURIComponent(spriteName)}/policy/network`, {
        method: 'GET',
        headers: {
            Authorization: `Bearer ${client.token}`,
        },
        signal: AbortSignal.timeout(30000),
    });
    if (!response.ok) {
        const body = await response.text();
        throw new Error(`Failed to get network policy (status ${response.status}): ${body}`);
    }
    return (await response.json());
}
/**
 * Update the network policy for a sprite
 */
async function updateNetworkPolicy(client, spriteName, policy) {
    const response = await fetch(`${client.baseURL}/v1/sprites/${encodeURIComponent(spriteName)}/policy/network`, {
        method: 'POST',
        headers: {
            Authorization: `Bearer ${client.token}`,
            'Content-Type': 'application/json',
        },
        body: JSON.stringify(policy),
        signal: AbortSignal.timeout(30000),
    });
    if (response.status === 400) {
        const body = await response.text();
        throw new Error(`Invalid policy: ${body}`);
    }
    if (response.status !== 204) {
        const body = await response.text();
        throw new Error(`Failed to update network policy (status ${response.status}): ${body}`);
    }
}
async function policyRequest(client, spriteName, kind, method, body) {
    const response = await fetch(`${client.baseURL}/v1/sprites/${encodeURIComponent(spriteName)}/policy/${kind}`, {
        method,
        headers: {
            Authorization: `Bearer ${client.token}`,
            ...(body !== undefined && { 'Content-Type': 'application/json' }),
        },
        ...(body !== undefined && { body: JSON.stringify(body) }),
        signal: AbortSignal.timeout(30000),
    });
    if (!response.ok) {
        const text = await response.text();
        throw new Error(`Failed to ${method.toLowerCase()} ${kind} policy (status ${response.status}): ${text}`);
    }
    if (method === 'GET')
        return response.json();
    return undefined;
}
function getPrivilegesPolicy(client, spriteName) {
    return policyRequest(client, spriteName, 'privileges', 'GET');
}
function updatePrivilegesPolicy(client, spriteName, policy) {
    return policyRequest(client, spriteName, 'privileges', 'POST', policy);
}
function deletePrivilegesPolicy(client, spriteName) {
    return policyRequest(client, spriteName, 'privileges', 'DELETE');
}
async function getResourcesPolicy(client, spriteName) {
    const data = await policyRequest(client, spriteName, 'resources', 'GET');
    return { memory: data.memory ? { limitMB: data.memory.limit_mb, autoscale: data.memory.autoscale } : undefined };
}
function updateResourcesPolicy(client, spriteName, policy) {
    return policyRequest(client, spriteName, 'resources', 'POST', {
        ...(policy.memory && { memory: { limit_mb: policy.memory.limitMB, autoscale: policy.memory.autoscale } }),
    });
}
function deleteResourcesPolicy(client, spriteName) {
    return policyRequest(client, spriteName, 'resources', 'DELETE');
}
//# sourceMappingURL=policy.js.map
;// CONCATENATED MODULE: ./node_modules/@fly/sprites/dist/watch.js

class WebSocketJSONStream extends external_node_events_.EventEmitter {
    ws = null;
    queue = [];
    waiters = [];
    closed = false;
    finished = false;
    terminalError = null;
    async connectURL(url, token, initialMessage) {
        if (this.ws)
            throw new Error('Watcher already connected');
        await new Promise((resolve, reject) => {
            const ws = new WebSocket(url, { headers: { 'Authorization': `Bearer ${token}` } });
            this.ws = ws;
            let connected = false;
            ws.addEventListener('open', () => {
                connected = true;
                if (initialMessage !== undefined)
                    ws.send(JSON.stringify(initialMessage));
                resolve();
            });
            ws.addEventListener('message', event => {
                if (typeof event.data !== 'string')
                    return;
                try {
                    const value = JSON.parse(event.data);
                    this.emit('event', value);
                    const waiter = this.waiters.shift();
                    if (waiter)
                        waiter.resolve(value);
                    else
                        this.queue.push(value);
                }
                catch {
                    // Ignore malformed event frames.
                }
            });
            ws.addEventListener('error', (event) => {
                const error = new Error(`WebSocket error: ${event?.message || 'unknown'} (url: ${url})`);
                if (ws.readyState === WebSocket.CONNECTING) {
                    reject(error);
                }
                else {
                    this.fail(error);
                }
            });
            ws.addEventListener('close', () => {
                if (!connected)
                    reject(new Error(`WebSocket closed before open (url: ${url})`));
                this.finish();
            });
        });
    }
    async next() {
        const event = this.queue.shift();
        if (event !== undefined)
            return event;
        if (this.terminalError)
            throw this.terminalError;
        if (this.closed)
            return null;
        return new Promise((resolve, reject) => this.waiters.push({ resolve, reject }));
    }
    close() {
        if (this.closed)
            return;
        this.closed = true;
        this.ws?.close(1000, '');
        this.finish();
    }
    isClosed() {
        return this.closed;
    }
    async *[Symbol.asyncIterator]() {
        try {
            let event;
            while ((event = await this.next()) !== null)
                yield event;
        }
        finally {
            this.close();
        }
    }
    finish() {
        if (this.finished)
            return;
        this.finished = true;
        if (!this.closed)
            this.closed = true;
        for (const waiter of this.waiters.splice(0))
            waiter.resolve(null);
        this.emit('close');
    }
    fail(error) {
        if (this.finished)
            return;
        this.terminalError = error;
        for (const waiter of this.waiters.splice(0))
            waiter.reject(error);
        this.finish();
        if (this.listenerCount('error') > 0)
            this.emit('error', error);
    }
}
class PortWatcher extends WebSocketJSONStream {
    client;
    spriteName;
    constructor(client, spriteName) {
        super();
        this.client = client;
        this.spriteName = spriteName;
    }
    async connect() {
        let baseURL = this.client.baseURL;
        if (baseURL.startsWith('http'))
            baseURL = `ws${baseURL.slice(4)}`;
        await this.connectURL(`${baseURL}/v1/sprites/${encodeURIComponent(this.spriteName)}/ports/watch`, this.client.token);
    }
}
class FilesystemWatcher extends WebSocketJSONStream {
    client;
    spriteName;
    paths;
    workingDir;
    recursive;
    constructor(client, spriteName, paths, workingDir, recursive) {
        super();
        this.client = client;
        this.spriteName = spriteName;
        this.paths = paths;
        this.workingDir = workingDir;
        this.recursive = recursive;
    }
    async connect() {
        let baseURL = this.client.baseURL;
        if (baseURL.startsWith('http'))
            baseURL = `ws${baseURL.slice(4)}`;
        await this.connectURL(`${baseURL}/v1/sprites/${encodeURIComponent(this.spriteName)}/fs/watch`, this.client.token, { type: 'subscribe', paths: this.paths, recursive: this.recursive, workingDir: this.workingDir });
    }
}
//# sourceMappingURL=watch.js.map
;// CONCATENATED MODULE: ./node_modules/@fly/sprites/dist/filesystem.js
/**
 * Filesystem operations for Sprites
 * API mirrors Node.js fs/promises for familiarity
 */


/**
 * Implementation of Stats interface
 */
class StatsImpl {
    size;
    mode;
    mtime;
    atime;
    birthtime;
    _isDir;
    _isSymlink;
    constructor(entry) {
        this.size = entry.size;
        this.mode = parseInt(entry.mode, 8) || 0o644;
        this.mtime = new Date(entry.modTime);
        this.atime = new Date(entry.modTime);
        this.birthtime = new Date(entry.modTime);
        this._isDir = entry.isDir;
        this._isSymlink = entry.type === 'symlink';
    }
    isDirectory() {
        return this._isDir;
    }
    isFile() {
        return !this._isDir && !this._isSymlink;
    }
    isSymbolicLink() {
        return this._isSymlink;
    }
}
/**
 * Implementation of Dirent interface
 */
class DirentImpl {
    name;
    parentPath;
    _isDir;
    _isSymlink;
    constructor(entry, parentPath) {
        this.name = entry.name;
        this.parentPath = parentPath;
        this._isDir = entry.isDir;
        this._isSymlink = entry.type === 'symlink';
    }
    isDirectory() {
        return this._isDir;
    }
    isFile() {
        return !this._isDir && !this._isSymlink;
    }
    isSymbolicLink() {
        return this._isSymlink;
    }
}
/**
 * Create a FilesystemError from server response
 */
function createError(message, code, path, syscall) {
    return new types/* FilesystemError */.uG(message, code, path, syscall);
}
/**
 * Parse error code from server response
 */
function parseErrorCode(serverCode) {
    if (!serverCode)
        return 'UNKNOWN';
    const codeMap = {
        'ENOENT': 'ENOENT',
        'EEXIST': 'EEXIST',
        'ENOTDIR': 'ENOTDIR',
        'EISDIR': 'EISDIR',
        'EACCES': 'EACCES',
        'EPERM': 'EPERM',
        'ENOTEMPTY': 'ENOTEMPTY',
        'EINVAL': 'EINVAL',
        'EIO': 'EIO',
    };
    return codeMap[serverCode] || 'UNKNOWN';
}
/**
 * Join path segments, handling absolute paths
 */
function joinPath(base, ...parts) {
    let result = base;
    for (const part of parts) {
        if (part.startsWith('/')) {
            result = part;
        }
        else if (result.endsWith('/')) {
            result = result + part;
        }
        else {
            result = result + '/' + part;
        }
    }
    return result;
}
/**
 * SpriteFilesystem provides filesystem operations on a sprite
 * API mirrors Node.js fs/promises for familiarity
 */
class SpriteFilesystem {
    client;
    spriteName;
    workingDir;
    constructor(client, spriteName, workingDir = '/') {
        this.client = client;
        this.spriteName = spriteName;
        this.workingDir = workingDir;
    }
    /**
     * Build the full URL for a filesystem endpoint
     */
    buildURL(endpoint) {
        return `${this.client.baseURL}/v1/sprites/${encodeURIComponent(this.spriteName)}/fs${endpoint}`;
    }
    /**
     * Get authorization headers
     */
    getHeaders() {
        return {
            'Authorization': `Bearer ${this.client.token}`,
        };
    }
    /**
     * Handle error response from server
     */
    async handleError(response, path, syscall) {
        let errorData;
        try {
            errorData = await response.json();
        }
        catch {
            throw createError(`${syscall} failed with status ${response.status}`, 'UNKNOWN', path, syscall);
        }
        const code = parseErrorCode(errorData.code);
        throw createError(errorData.error || `${syscall} failed`, code, errorData.path || path, syscall);
    }
    async readFile(path, encoding) {
        const url = new URL(this.buildURL('/read'));
        url.searchParams.set('path', path);
        url.searchParams.set('workingDir', this.workingDir);
        const response = await fetch(url.toString(), {
            method: 'GET',
            headers: this.getHeaders(),
        });
        if (!response.ok) {
            await this.handleError(response, path, 'read');
        }
        const buffer = Buffer.from(await response.arrayBuffer());
        if (encoding === 'utf8') {
            return buffer.toString('utf8');
        }
        return buffer;
    }
    /**
     * Write data to a file, creating it if it doesn't exist
     * @param path - File path (relative to workingDir or absolute)
     * @param data - Data to write (string or Buffer)
     * @param options - Write options (mode, etc.)
     */
    async writeFile(path, data, options) {
        const url = new URL(this.buildURL('/write'));
        url.searchParams.set('path', path);
        url.searchParams.set('workingDir', this.workingDir);
        url.searchParams.set('mkdirParents', 'true');
        if (options?.mode !== undefined) {
            url.searchParams.set('mode', options.mode.toString(8).padStart(4, '0'));
        }
        const body = typeof data === 'string' ? Buffer.from(data, 'utf8') : data;
        const response = await fetch(url.toString(), {
            method: 'PUT',
            headers: {
                ...this.getHeaders(),
                'Content-Type': 'application/octet-stream',
            },
            body,
        });
        if (!response.ok) {
            await this.handleError(response, path, 'write');
        }
    }
    async readdir(path, options) {
        const url = new URL(this.buildURL('/list'));
        url.searchParams.set('path', path);
        url.searchParams.set('workingDir', this.workingDir);
        if (options?.recursive)
            url.searchParams.set('recursive', 'true');
        if (options?.pattern)
            url.searchParams.set('pattern', options.pattern);
        const response = await fetch(url.toString(), {
            method: 'GET',
            headers: this.getHeaders(),
        });
        if (!response.ok) {
            await this.handleError(response, path, 'readdir');
        }
        const data = await response.json();
        if (options?.withFileTypes) {
            return data.entries.map(entry => new DirentImpl(entry, path));
        }
        return data.entries.map(entry => entry.name);
    }
    /**
     * Create a directory
     * @param path - Directory path (relative to workingDir or absolute)
     * @param options - If recursive is true, creates parent directories
     */
    async mkdir(path, options) {
        // Use writeFile to create a .keep file in the directory
        // Server creates parent directories when mkdirParents is true
        const keepPath = joinPath(path, '.keep');
        const url = new URL(this.buildURL('/write'));
        url.searchParams.set('path', keepPath);
        url.searchParams.set('workingDir', this.workingDir);
        if (options?.recursive) {
            url.searchParams.set('mkdirParents', 'true');
        }
        if (options?.mode !== undefined) {
            url.searchParams.set('mode', options.mode.toString(8).padStart(4, '0'));
        }
        const response = await fetch(url.toString(), {
            method: 'PUT',
            headers: {
                ...this.getHeaders(),
                'Content-Type': 'application/octet-stream',
            },
            body: Buffer.alloc(0),
        });
        if (!response.ok) {
            await this.handleError(response, path, 'mkdir');
        }
        // Remove the .keep file to leave an empty directory
        try {
            await this.rm(keepPath);
        }
        catch {
            // Ignore errors removing .keep
        }
    }
    /**
     * Remove a file or directory
     * @param path - Path to remove (relative to workingDir or absolute)
     * @param options - If recursive is true, removes directory contents
     */
    async rm(path, options) {
        const url = new URL(this.buildURL('/delete'));
        url.searchParams.set('path', path);
        url.searchParams.set('workingDir', this.workingDir);
        if (options?.recursive) {
            url.searchParams.set('recursive', 'true');
        }
        if (options?.asRoot)
            url.searchParams.set('asRoot', 'true');
        const response = await fetch(url.toString(), {
            method: 'DELETE',
            headers: this.getHeaders(),
        });
        if (!response.ok) {
            if (options?.force && response.status === 404) {
                return; // Ignore not found errors when force is true
            }
            await this.handleError(response, path, 'rm');
        }
    }
    /**
     * Get file or directory statistics
     * @param path - Path to stat (relative to workingDir or absolute)
     */
    async stat(path) {
        const url = new URL(this.buildURL('/list'));
        url.searchParams.set('path', path);
        url.searchParams.set('workingDir', this.workingDir);
        const response = await fetch(url.toString(), {
            method: 'GET',
            headers: this.getHeaders(),
        });
        if (!response.ok) {
            await this.handleError(response, path, 'stat');
        }
        const data = await response.json();
        if (data.entries.length === 0) {
            throw createError(`ENOENT: no such file or directory, stat '${path}'`, 'ENOENT', path, 'stat');
        }
        return new StatsImpl(data.entries[0]);
    }
    /**
     * Rename a file or directory
     * @param oldPath - Current path (relative to workingDir or absolute)
     * @param newPath - New path (relative to workingDir or absolute)
     */
    async rename(oldPath, newPath, options) {
        const url = this.buildURL('/rename');
        const response = await fetch(url, {
            method: 'POST',
            headers: {
                ...this.getHeaders(),
                'Content-Type': 'application/json',
            },
            body: JSON.stringify({
                source: oldPath,
                dest: newPath,
                workingDir: this.workingDir,
                asRoot: options?.asRoot,
            }),
        });
        if (!response.ok) {
            await this.handleError(response, oldPath, 'rename');
        }
    }
    /**
     * Copy a file
     * @param src - Source path (relative to workingDir or absolute)
     * @param dest - Destination path (relative to workingDir or absolute)
     * @param options - Copy options (recursive for directories)
     */
    async copyFile(src, dest, options) {
        const url = this.buildURL('/copy');
        const response = await fetch(url, {
            method: 'POST',
            headers: {
                ...this.getHeaders(),
                'Content-Type': 'application/json',
            },
            body: JSON.stringify({
                source: src,
                dest: dest,
                workingDir: this.workingDir,
                recursive: options?.recursive,
                preserveAttrs: options?.preserveAttrs,
                asRoot: options?.asRoot,
            }),
        });
        if (!response.ok) {
            await this.handleError(response, src, 'copyFile');
        }
    }
    /**
     * Change file mode (permissions)
     * @param path - Path to chmod (relative to workingDir or absolute)
     * @param mode - New file mode (e.g., 0o755)
     * @param options - Chmod options (recursive for directories)
     */
    async chmod(path, mode, options) {
        const url = this.buildURL('/chmod');
        const response = await fetch(url, {
            method: 'POST',
            headers: {
                ...this.getHeaders(),
                'Content-Type': 'application/json',
            },
            body: JSON.stringify({
                path: path,
                workingDir: this.workingDir,
                mode: mode.toString(8).padStart(4, '0'),
                recursive: options?.recursive,
                asRoot: options?.asRoot,
            }),
        });
        if (!response.ok) {
            await this.handleError(response, path, 'chmod');
        }
    }
    /**
     * Check if a file or directory exists
     * @param path - Path to check (relative to workingDir or absolute)
     */
    async exists(path) {
        try {
            await this.stat(path);
            return true;
        }
        catch (error) {
            if (error.code === 'ENOENT') {
                return false;
            }
            throw error;
        }
    }
    /** Change file ownership by numeric ID or user/group name. */
    async chown(path, options) {
        if (options.uid === undefined && options.gid === undefined) {
            throw new TypeError('uid or gid is required');
        }
        const response = await fetch(this.buildURL('/chown'), {
            method: 'POST',
            headers: { ...this.getHeaders(), 'Content-Type': 'application/json' },
            body: JSON.stringify({
                path,
                workingDir: this.workingDir,
                uid: options.uid,
                gid: options.gid,
                recursive: options.recursive,
                asRoot: options.asRoot,
            }),
        });
        if (!response.ok)
            await this.handleError(response, path, 'chown');
    }
    /** Watch one or more paths for filesystem changes. */
    async watch(paths, options = {}) {
        const watcher = new FilesystemWatcher(this.client, this.spriteName, Array.isArray(paths) ? paths : [paths], this.workingDir, options.recursive === true);
        await watcher.connect();
        return watcher;
    }
    /**
     * Append data to a file
     * @param path - File path (relative to workingDir or absolute)
     * @param data - Data to append (string or Buffer)
     */
    async appendFile(path, data) {
        // Read existing content, append new data, write back
        let existing;
        try {
            existing = await this.readFile(path, null);
        }
        catch (error) {
            if (error.code === 'ENOENT') {
                existing = Buffer.alloc(0);
            }
            else {
                throw error;
            }
        }
        const newData = typeof data === 'string' ? Buffer.from(data, 'utf8') : data;
        const combined = Buffer.concat([existing, newData]);
        await this.writeFile(path, combined);
    }
    /**
     * Read a file as JSON
     * @param path - File path (relative to workingDir or absolute)
     */
    async readJSON(path) {
        const content = await this.readFile(path, 'utf8');
        return JSON.parse(content);
    }
    /**
     * Write data as JSON to a file
     * @param path - File path (relative to workingDir or absolute)
     * @param data - Data to serialize to JSON
     * @param options - JSON serialization options
     */
    async writeJSON(path, data, options) {
        const content = JSON.stringify(data, null, options?.spaces);
        await this.writeFile(path, content);
    }
}
//# sourceMappingURL=filesystem.js.map
// EXTERNAL MODULE: ./node_modules/@fly/sprites/dist/control.js
var control = __webpack_require__(4357);
;// CONCATENATED MODULE: ./node_modules/@fly/sprites/dist/sprite.js
/**
 * Sprite class representing a sprite instance
 */








/**
 * Represents a sprite instance
 */
class Sprite {
    // Core properties
    name;
    client;
    // Additional properties from API
    id;
    organizationName;
    status;
    config;
    environment;
    createdAt;
    updatedAt;
    url;
    urlSettings;
    bucketName;
    primaryRegion;
    version;
    environmentVersion;
    labels = [];
    lastRunningAt;
    lastWarmingAt;
    constructor(name, client) {
        this.name = name;
        this.client = client;
    }
    /**
     * Spawn a command on the sprite (event-based API, most Node.js-like)
     */
    spawn(command, args = [], options = {}) {
        return spawn(this, command, args, options);
    }
    /**
     * Execute a command and return a promise with the output
     */
    async exec(command, options = {}) {
        return exec(this, command, options);
    }
    /**
     * Execute a file with arguments and return a promise with the output
     */
    async execFile(file, args = [], options = {}) {
        return execFile(this, file, args, options);
    }
    /** Execute a non-TTY command over HTTP without a WebSocket. */
    async execFileHTTP(file, args = [], options = {}) {
        return execFileHTTP(this, file, args, options);
    }
    /**
     * Create a detachable tmux session
     */
    createSession(command, args = [], options = {}) {
        return spawn(this, command, args, {
            ...options,
            detachable: true,
            tty: true,
        });
    }
    /**
     * Attach to an existing session
     */
    attachSession(sessionId, options = {}) {
        return spawn(this, 'tmux', ['attach', '-t', sessionId], {
            ...options,
            sessionId,
            tty: true,
        });
    }
    /**
     * List active sessions
     */
    async listSessions() {
        const response = await fetch(`${this.baseURL()}/exec`, {
            method: 'GET',
            headers: {
                'Authorization': `Bearer ${this.client.token}`,
            },
            signal: AbortSignal.timeout(30000),
        });
        if (!response.ok) {
            const body = await response.text();
            throw new Error(`Failed to list sessions (status ${response.status}): ${body}`);
        }
        const result = await response.json();
        const sessions = [];
        if (result.sessions && Array.isArray(result.sessions)) {
            for (const s of result.sessions) {
                const session = {
                    id: s.id,
                    command: s.command,
                    workdir: s.workdir || '',
                    created: new Date(s.created),
                    bytesPerSecond: s.bytes_per_second || 0,
                    isActive: s.is_active || false,
                    tty: s.tty || false,
                };
                if (s.last_activity) {
                    session.lastActivity = new Date(s.last_activity);
                }
                sessions.push(session);
            }
        }
        return sessions;
    }
    /** Kill an active session and stream progress. */
    async killSession(sessionId, signal, timeout) {
        return killSession(this, sessionId, signal, timeout);
    }
    /** Watch listening ports and future port changes. */
    async watchPorts() {
        const watcher = new PortWatcher(this.client, this.name);
        await watcher.connect();
        return watcher;
    }
    /**
     * Delete this sprite
     */
    async delete() {
        await this.client.deleteSprite(this.name);
    }
    /**
     * Alias for delete()
     */
    async destroy() {
        await this.delete();
    }
    /**
     * Upgrade this sprite to the latest version
     */
    async upgrade() {
        await this.client.upgradeSprite(this.name);
    }
    /** Restart the machine backing this Sprite. */
    async restart() {
        return this.client.restartSprite(this.name);
    }
    /** Check this Sprite's current health. */
    async check() {
        return this.client.checkSprite(this.name);
    }
    /**
     * Create a checkpoint with an optional comment.
     * Returns a CheckpointStream for reading progress messages.
     */
    async createCheckpoint(comment) {
        const body = {};
        if (comment)
            body.comment = comment;
        const response = await fetch(`${this.baseURL()}/checkpoint`, {
            method: 'POST',
            headers: {
                'Authorization': `Bearer ${this.client.token}`,
                'Content-Type': 'application/json',
            },
            body: JSON.stringify(body),
            // No timeout: checkpoint streams can be long-running
        });
        if (!response.ok) {
            const text = await response.text();
            throw new Error(`Failed to create checkpoint (status ${response.status}): ${text}`);
        }
        return new CheckpointStream(response);
    }
    /**
     * List checkpoints
     * @param historyFilter - Optional filter for checkpoint history
     */
    async listCheckpoints(historyFilter) {
        let url = `${this.baseURL()}/checkpoints`;
        if (historyFilter) {
            url += `?history=${encodeURIComponent(historyFilter)}`;
        }
        const response = await fetch(url, {
            method: 'GET',
            headers: {
                'Authorization': `Bearer ${this.client.token}`,
            },
            signal: AbortSignal.timeout(30000),
        });
        if (!response.ok) {
            const text = await response.text();
            throw new Error(`Failed to list checkpoints (status ${response.status}): ${text}`);
        }
        const raw = await response.json();
        return raw.map((cp) => ({
            id: cp.id,
            createTime: new Date(cp.create_time),
            comment: cp.comment,
            history: cp.history,
            isAuto: cp.is_auto,
            sourceId: cp.source_id,
            health: cp.health,
        }));
    }
    /**
     * Get checkpoint details
     */
    async getCheckpoint(id) {
        const response = await fetch(`${this.baseURL()}/checkpoints/${encodeURIComponent(id)}`, {
            method: 'GET',
            headers: {
                'Authorization': `Bearer ${this.client.token}`,
            },
            signal: AbortSignal.timeout(30000),
        });
        if (response.status === 404) {
            throw new Error(`Checkpoint not found: ${id}`);
        }
        if (!response.ok) {
            const text = await response.text();
            throw new Error(`Failed to get checkpoint (status ${response.status}): ${text}`);
        }
        const cp = await response.json();
        return {
            id: cp.id,
            createTime: new Date(cp.create_time),
            comment: cp.comment,
            history: cp.history,
            isAuto: cp.is_auto,
            sourceId: cp.source_id,
            health: cp.health,
        };
    }
    /**
     * Restore from a checkpoint.
     * Returns a RestoreStream for reading progress messages.
     */
    async restoreCheckpoint(id) {
        const response = await fetch(`${this.baseURL()}/checkpoints/${encodeURIComponent(id)}/restore`, {
            method: 'POST',
            headers: {
                'Authorization': `Bearer ${this.client.token}`,
            },
            // No timeout: restore streams can be long-running
        });
        if (!response.ok) {
            const text = await response.text();
            throw new Error(`Failed to restore checkpoint (status ${response.status}): ${text}`);
        }
        return new RestoreStream(response);
    }
    /**
     * Update URL authentication settings
     * @param settings - URL settings with auth: "public" for no auth, "sprite" for authenticated
     */
    async updateURLSettings(settings) {
        await this.client.updateURLSettings(this.name, settings);
    }
    /** Partially update mutable settings and return the refreshed Sprite. */
    async update(options) {
        return this.client.updateSprite(this.name, options);
    }
    /**
     * Create a proxy session for a single port
     * @param localPort - Local port to listen on
     * @param remotePort - Remote port to connect to on the sprite
     * @param remoteHost - Optional remote host (defaults to "localhost")
     */
    async proxyPort(localPort, remotePort, remoteHost) {
        return proxyPort(this.client, this.name, localPort, remotePort, remoteHost);
    }
    /**
     * Create proxy sessions for multiple port mappings
     * @param mappings - Array of port mappings
     */
    async proxyPorts(mappings) {
        return proxyPorts(this.client, this.name, mappings);
    }
    // ========== Services API ==========
    /**
     * List all services on this sprite
     */
    async listServices() {
        return listServices(this.client, this.name);
    }
    /**
     * Get a specific service
     */
    async getService(serviceName) {
        return getService(this.client, this.name, serviceName);
    }
    /**
     * Create a service (starts automatically with log streaming)
     * @param serviceName - Name for the service
     * @param config - Service configuration
     * @param duration - Optional monitoring duration (e.g., "5s", "30s")
     * @returns Stream of log events during startup
     */
    async createService(serviceName, config, duration) {
        return createService(this.client, this.name, serviceName, config, duration);
    }
    /**
     * Delete a service
     */
    async deleteService(serviceName) {
        return deleteService(this.client, this.name, serviceName);
    }
    /**
     * Start a service
     * @param serviceName - Service to start
     * @param duration - Optional monitoring duration (e.g., "5s", "30s")
     * @returns Stream of log events
     */
    async startService(serviceName, duration) {
        return startService(this.client, this.name, serviceName, duration);
    }
    /**
     * Stop a service
     * @param serviceName - Service to stop
     * @param timeout - Optional stop timeout (e.g., "10s")
     * @returns Stream of log events
     */
    async stopService(serviceName, timeout) {
        return stopService(this.client, this.name, serviceName, timeout);
    }
    async restartService(serviceName, duration) {
        return restartService(this.client, this.name, serviceName, duration);
    }
    async getServiceLogs(serviceName, options = {}) {
        return getServiceLogs(this.client, this.name, serviceName, options);
    }
    /**
     * Send a signal to a service
     * @param serviceName - Service to signal
     * @param signal - Signal to send (e.g., "TERM", "KILL", "HUP")
     */
    async signalService(serviceName, signal) {
        return signalService(this.client, this.name, serviceName, signal);
    }
    // ========== Policy API ==========
    /**
     * Get the current network policy
     */
    async getNetworkPolicy() {
        return getNetworkPolicy(this.client, this.name);
    }
    /**
     * Update the network policy
     */
    async updateNetworkPolicy(policy) {
        return updateNetworkPolicy(this.client, this.name, policy);
    }
    async getPrivilegesPolicy() {
        return getPrivilegesPolicy(this.client, this.name);
    }
    async updatePrivilegesPolicy(policy) {
        return updatePrivilegesPolicy(this.client, this.name, policy);
    }
    async deletePrivilegesPolicy() {
        return deletePrivilegesPolicy(this.client, this.name);
    }
    async getResourcesPolicy() {
        return getResourcesPolicy(this.client, this.name);
    }
    async updateResourcesPolicy(policy) {
        return updateResourcesPolicy(this.client, this.name, policy);
    }
    async deleteResourcesPolicy() {
        return deleteResourcesPolicy(this.client, this.name);
    }
    // ========== Filesystem API ==========
    /**
     * Get a filesystem interface for this sprite
     * @param workingDir - Optional working directory (default: "/")
     * @returns SpriteFilesystem instance for file operations
     *
     * @example
     * ```typescript
     * const fs = sprite.filesystem("/app");
     * await fs.readFile("config.json", "utf8");
     * await fs.writeFile("output.txt", "data");
     * await fs.readdir("/app", { withFileTypes: true });
     * await fs.mkdir("deep/path", { recursive: true });
     * await fs.rm("file.txt");
     * await fs.stat("file.txt");
     * await fs.rename("old.txt", "new.txt");
     * await fs.copyFile("src.txt", "dst.txt");
     * await fs.chmod("script.sh", 0o755);
     * ```
     */
    filesystem(workingDir = '/') {
        return new SpriteFilesystem(this.client, this.name, workingDir);
    }
    // ========== Control Connection API ==========
    /**
     * Check if control mode is enabled for this sprite
     */
    useControlMode() {
        return this.client.controlMode;
    }
    /**
     * Get or create a control connection for multiplexed operations
     */
    async getControlConnection() {
        return (0,control/* getControlConnection */.kX)(this);
    }
    /**
     * Close the control connection if open
     */
    closeControlConnection() {
        (0,control/* closeControlConnection */.SW)(this);
    }
    /**
     * Check if this sprite has an active control connection.
     */
    hasControlConnection() {
        return (0,control/* hasControlConnection */.cF)(this);
    }
    baseURL() {
        return `${this.client.baseURL}/v1/sprites/${encodeURIComponent(this.name)}`;
    }
}
//# sourceMappingURL=sprite.js.map
;// CONCATENATED MODULE: ./node_modules/@fly/sprites/dist/client.js
/**
 * Sprites client implementation
 */



const CREATE_SPRITE_OPTION_KEYS = {
    config: true,
    environment: true,
    urlSettings: true,
    labels: true,
    waitForCapacity: true,
    runtime: true,
};
/** Stream returned by the real-time Sprite listing endpoint. */
class SpriteListStream extends NDJSONStream {
    constructor(response) {
        super(response, data => ({
            type: data.type,
            name: data.name,
            status: data.status,
            runningVersion: data.running_version,
            lastRunningAt: data.last_running_at ? new Date(data.last_running_at) : undefined,
            lastWarmingAt: data.last_warming_at ? new Date(data.last_warming_at) : undefined,
            timestamp: data.timestamp ? new Date(data.timestamp) : undefined,
            organization: {
                name: data.org?.name,
                running: data.org?.running ?? 0,
                warm: data.org?.warm ?? 0,
                cold: data.org?.cold ?? 0,
                runningLimit: data.org?.running_limit,
                warmLimit: data.org?.warm_limit,
            },
        }));
    }
}
/**
 * Map API snake_case response to camelCase SpriteInfo fields
 */
function spriteFromAPI(data) {
    return {
        id: data.id,
        name: data.name,
        organization: data.organization ?? data.org_slug,
        status: data.status,
        config: data.config ? {
            ramMB: data.config.ram_mb,
            cpus: data.config.cpus,
            region: data.config.region,
            storageGB: data.config.storage_gb,
        } : undefined,
        environment: data.environment,
        createdAt: data.created_at ? new Date(data.created_at) : undefined,
        updatedAt: data.updated_at ? new Date(data.updated_at) : undefined,
        url: data.url,
        urlSettings: data.url_settings ? {
            auth: data.url_settings.auth,
            privateAccess: data.url_settings.private_access,
        } : undefined,
        bucketName: data.bucket_name,
        primaryRegion: data.primary_region,
        version: data.version,
        environmentVersion: data.environment_version,
        labels: Array.isArray(data.labels) ? data.labels : [],
        lastRunningAt: data.last_running_at ? new Date(data.last_running_at) : undefined,
        lastWarmingAt: data.last_warming_at ? new Date(data.last_warming_at) : undefined,
    };
}
function spriteFromInfo(info, client) {
    const sprite = new Sprite(info.name, client);
    const { organization, ...fields } = info;
    Object.assign(sprite, fields);
    sprite.organizationName = organization;
    return sprite;
}
/**
 * Main client for interacting with the Sprites API
 */
class SpritesClient {
    baseURL;
    token;
    timeout;
    controlMode;
    constructor(token, options = {}) {
        this.token = token;
        this.baseURL = (options.baseURL || 'https://api.sprites.dev').replace(/\/+$/, '');
        this.timeout = options.timeout || 30000;
        this.controlMode = options.controlMode === true;
    }
    /**
     * Get a handle to a sprite (doesn't create it on the server)
     */
    sprite(name) {
        return new Sprite(name, this);
    }
    async createSprite(name, configOrOptions, extraOptions = {}) {
        const value = configOrOptions ?? {};
        const isOptions = Object.keys(CREATE_SPRITE_OPTION_KEYS)
            .some(key => key in value);
        const options = isOptions
            ? value
            : { ...(configOrOptions !== undefined && { config: value }), ...extraOptions };
        const request = { name, ...options };
        const response = await this.fetch(`${this.baseURL}/v1/sprites`, {
            method: 'POST',
            headers: {
                'Authorization': `Bearer ${this.token}`,
                'Content-Type': 'application/json',
            },
            body: JSON.stringify(toAPIRequest(request)),
            signal: AbortSignal.timeout(120000), // 2 minute timeout for creation
        });
        if (!response.ok) {
            const body = await response.text();
            const headers = Object.fromEntries(response.headers.entries());
            const apiErr = (0,types/* parseAPIError */.u7)(response.status, body, headers);
            if (apiErr)
                throw apiErr;
            throw new Error(`Failed to create sprite (status ${response.status}): ${body}`);
        }
        const info = spriteFromAPI(await response.json());
        return spriteFromInfo(info, this);
    }
    /**
     * Get information about a sprite
     */
    async getSprite(name) {
        const response = await this.fetch(`${this.baseURL}/v1/sprites/${encodeURIComponent(name)}`, {
            method: 'GET',
            headers: {
                'Authorization': `Bearer ${this.token}`,
            },
            signal: AbortSignal.timeout(this.timeout),
        });
        if (!response.ok) {
            const body = await response.text();
            const headers = Object.fromEntries(response.headers.entries());
            const apiErr = (0,types/* parseAPIError */.u7)(response.status, body, headers);
            if (apiErr)
                throw apiErr;
            throw new Error(`Failed to get sprite (status ${response.status}): ${body}`);
        }
        const info = spriteFromAPI(await response.json());
        return spriteFromInfo(info, this);
    }
    /**
     * List sprites with optional filtering and pagination
     */
    async listSprites(options = {}) {
        const params = new URLSearchParams();
        if (options.maxResults)
            params.set('max_results', options.maxResults.toString());
        if (options.continuationToken)
            params.set('continuation_token', options.continuationToken);
        if (options.prefix)
            params.set('prefix', options.prefix);
        if (options.bulkLoad)
            params.set('bulk_load', 'true');
        const query = params.toString();
        const url = `${this.baseURL}/v1/sprites${query ? `?${query}` : ''}`;
        const response = await this.fetch(url, {
            method: 'GET',
            headers: {
                'Authorization': `Bearer ${this.token}`,
            },
            signal: AbortSignal.timeout(this.timeout),
        });
        if (!response.ok) {
            const body = await response.text();
            const headers = Object.fromEntries(response.headers.entries());
            const apiErr = (0,types/* parseAPIError */.u7)(response.status, body, headers);
            if (apiErr)
                throw apiErr;
            throw new Error(`Failed to list sprites (status ${response.status}): ${body}`);
        }
        const data = await response.json();
        return {
            sprites: (data.sprites || []).map(spriteFromAPI),
            hasMore: data.has_more || false,
            nextContinuationToken: data.next_continuation_token,
            running: data.running ?? 0,
            warm: data.warm ?? 0,
            cold: data.cold ?? 0,
            organizationName: data.name,
            runningLimit: data.running_limit,
            warmLimit: data.warm_limit,
        };
    }
    /** Watch Sprite state and organization count updates as NDJSON. */
    async watchSprites(options = {}) {
        const params = new URLSearchParams();
        if (options.prefix)
            params.set('prefix', options.prefix);
        if (options.maxResults)
            params.set('max_results', options.maxResults.toString());
        const query = params.toString();
        const response = await this.fetch(`${this.baseURL}/v1/sprites${query ? `?${query}` : ''}`, {
            method: 'GET',
            headers: {
                'Authorization': `Bearer ${this.token}`,
                'Accept': 'application/x-ndjson',
            },
        });
        if (!response.ok) {
            const body = await response.text();
            const error = (0,types/* parseAPIError */.u7)(response.status, body, Object.fromEntries(response.headers.entries()));
            if (error)
                throw error;
            throw new Error(`Failed to watch sprites (status ${response.status}): ${body}`);
        }
        return new SpriteListStream(response);
    }
    /**
     * List all sprites, handling pagination automatically
     */
    async listAllSprites(prefix) {
        const allSprites = [];
        let continuationToken;
        do {
            const result = await this.listSprites({
                prefix,
                maxResults: 50,
                continuationToken,
            });
            for (const info of result.sprites) {
                allSprites.push(spriteFromInfo(info, this));
            }
            continuationToken = result.hasMore ? result.nextContinuationToken : undefined;
        } while (continuationToken);
        return allSprites;
    }
    /**
     * Delete a sprite
     */
    async deleteSprite(name) {
        const response = await this.fetch(`${this.baseURL}/v1/sprites/${encodeURIComponent(name)}`, {
            method: 'DELETE',
            headers: {
                'Authorization': `Bearer ${this.token}`,
            },
            signal: AbortSignal.timeout(this.timeout),
        });
        if (!response.ok && response.status !== 204) {
            const body = await response.text();
            const headers = Object.fromEntries(response.headers.entries());
            const apiErr = (0,types/* parseAPIError */.u7)(response.status, body, headers);
            if (apiErr)
                throw apiErr;
            throw new Error(`Failed to delete sprite (status ${response.status}): ${body}`);
        }
    }
    /**
     * Upgrade a sprite to the latest version
     */
    async upgradeSprite(name) {
        const response = await this.fetch(`${this.baseURL}/v1/sprites/${encodeURIComponent(name)}/upgrade`, {
            method: 'POST',
            headers: {
                'Authorization': `Bearer ${this.token}`,
            },
            signal: AbortSignal.timeout(60000),
        });
        if (!response.ok && response.status !== 204) {
            const body = await response.text();
            const headers = Object.fromEntries(response.headers.entries());
            const apiErr = (0,types/* parseAPIError */.u7)(response.status, body, headers);
            if (apiErr)
                throw apiErr;
            throw new Error(`Failed to upgrade sprite (status ${response.status}): ${body}`);
        }
    }
    /** Restart the machine backing a Sprite. */
    async restartSprite(name) {
        const response = await this.fetch(`${this.baseURL}/v1/sprites/${encodeURIComponent(name)}/restart`, {
            method: 'POST',
            headers: { 'Authorization': `Bearer ${this.token}` },
            signal: AbortSignal.timeout(60000),
        });
        const data = await this.readJSON(response, 'restart sprite');
        return {
            spriteName: data.sprite_name,
            machineId: data.machine_id,
            message: data.message,
        };
    }
    /** Check the health of a Sprite. */
    async checkSprite(name) {
        const response = await this.fetch(`${this.baseURL}/v1/sprites/${encodeURIComponent(name)}/check`, {
            method: 'GET',
            headers: { 'Authorization': `Bearer ${this.token}` },
            signal: AbortSignal.timeout(this.timeout),
        });
        const data = await this.readJSON(response, 'check sprite');
        return {
            spriteName: data.sprite_name,
            spriteId: data.sprite_id,
            status: data.status,
            reason: data.reason ?? undefined,
            checkedAt: new Date(data.checked_at),
            elapsed: data.elapsed ?? undefined,
        };
    }
    /**
     * Update URL authentication settings for a sprite
     * @param name - Sprite name
     * @param settings - URL settings with auth: "public" for no auth, "sprite" for authenticated
     */
    async updateURLSettings(name, settings) {
        await this.updateSprite(name, { urlSettings: settings });
    }
    /** Partially update mutable Sprite settings and return the updated Sprite. */
    async updateSprite(name, options) {
        if (options.urlSettings === undefined && options.labels === undefined) {
            throw new TypeError('urlSettings or labels is required');
        }
        const response = await this.fetch(`${this.baseURL}/v1/sprites/${encodeURIComponent(name)}`, {
            method: 'PUT',
            headers: {
                'Authorization': `Bearer ${this.token}`,
                'Content-Type': 'application/json',
            },
            body: JSON.stringify(toAPIRequest(options)),
            signal: AbortSignal.timeout(this.timeout),
        });
        if (!response.ok) {
            const body = await response.text();
            const headers = Object.fromEntries(response.headers.entries());
            const apiErr = (0,types/* parseAPIError */.u7)(response.status, body, headers);
            if (apiErr)
                throw apiErr;
            throw new Error(`Failed to update sprite (status ${response.status}): ${body}`);
        }
        const info = spriteFromAPI(await response.json());
        return spriteFromInfo({ ...info, name: info.name || name }, this);
    }
    /**
     * Create a sprite access token using a Fly.io macaroon token
     */
    static async createToken(flyMacaroon, orgSlug, inviteCode) {
        const apiURL = 'https://api.sprites.dev';
        const url = `${apiURL}/v1/organizations/${encodeURIComponent(orgSlug)}/tokens`;
        const body = {
            description: 'Sprite SDK Token',
        };
        if (inviteCode) {
            body.invite_code = inviteCode;
        }
        const response = await fetch(url, {
            method: 'POST',
            headers: {
                'Authorization': `FlyV1 ${flyMacaroon}`,
                'Content-Type': 'application/json',
            },
            body: JSON.stringify(body),
            signal: AbortSignal.timeout(30000),
        });
        if (!response.ok) {
            const text = await response.text();
            const headers = Object.fromEntries(response.headers.entries());
            const apiErr = (0,types/* parseAPIError */.u7)(response.status, text, headers);
            if (apiErr)
                throw apiErr;
            throw new Error(`API returned status ${response.status}: ${text}`);
        }
        const result = await response.json();
        if (!result.token) {
            throw new Error('No token returned in response');
        }
        return result.token;
    }
    /**
     * Wrapper around fetch for consistent error handling
     */
    async fetch(url, init) {
        try {
            return await fetch(url, init);
        }
        catch (error) {
            if (error instanceof Error) {
                throw new Error(`Network error: ${error.message}`);
            }
            throw error;
        }
    }
    async readJSON(response, operation) {
        if (!response.ok) {
            const body = await response.text();
            const headers = Object.fromEntries(response.headers.entries());
            const apiErr = (0,types/* parseAPIError */.u7)(response.status, body, headers);
            if (apiErr)
                throw apiErr;
            throw new Error(`Failed to ${operation} (status ${response.status}): ${body}`);
        }
        return response.json();
    }
}
/** Convert SDK camelCase request objects to the API's snake_case JSON. */
function toAPIRequest(value, preserveKeys = false) {
    if (Array.isArray(value))
        return value.map(item => toAPIRequest(item, preserveKeys));
    if (value === null || typeof value !== 'object')
        return value;
    const result = {};
    for (const [key, item] of Object.entries(value)) {
        if (item === undefined)
            continue;
        const apiKey = preserveKeys ? key : key
            .replace(/([a-z0-9])([A-Z])/g, '$1_$2')
            .replace(/([A-Z])([A-Z][a-z])/g, '$1_$2')
            .toLowerCase();
        result[apiKey] = toAPIRequest(item, preserveKeys || key === 'environment');
    }
    return result;
}
//# sourceMappingURL=client.js.map
;// CONCATENATED MODULE: ./node_modules/@fly/sprites/dist/index.js
/**
 * Sprites JavaScript/TypeScript SDK
 *
 * Remote command execution for Sprites, with an API that mirrors Node.js child_process
 */











//# sourceMappingURL=index.js.map

/***/ }),

/***/ 1465:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LG: () => (/* binding */ APIError),
/* harmony export */   cI: () => (/* binding */ ExecError),
/* harmony export */   u7: () => (/* binding */ parseAPIError),
/* harmony export */   uG: () => (/* binding */ FilesystemError),
/* harmony export */   yK: () => (/* binding */ StreamID)
/* harmony export */ });
/* unused harmony exports ERR_CODE_CREATION_RATE_LIMITED, ERR_CODE_CONCURRENT_LIMIT_EXCEEDED */
/**
 * Type definitions for the Sprites JavaScript SDK
 */
/**
 * Stream ID for the binary protocol
 */
var StreamID;
(function (StreamID) {
    StreamID[StreamID["Stdin"] = 0] = "Stdin";
    StreamID[StreamID["Stdout"] = 1] = "Stdout";
    StreamID[StreamID["Stderr"] = 2] = "Stderr";
    StreamID[StreamID["Exit"] = 3] = "Exit";
    StreamID[StreamID["StdinEOF"] = 4] = "StdinEOF";
})(StreamID || (StreamID = {}));
/**
 * Error codes returned by the API for rate limiting
 */
const ERR_CODE_CREATION_RATE_LIMITED = 'sprite_creation_rate_limited';
const ERR_CODE_CONCURRENT_LIMIT_EXCEEDED = 'concurrent_sprite_limit_exceeded';
/**
 * Structured error response from the Sprites API
 */
class APIError extends Error {
    /** Machine-readable error code (e.g., "sprite_creation_rate_limited") */
    errorCode;
    /** HTTP status code */
    statusCode;
    /** Rate limit value (e.g., 10 sprites per minute) */
    limit;
    /** Rate limit window in seconds */
    windowSeconds;
    /** Number of seconds to wait before retrying (from JSON body) */
    retryAfterSeconds;
    /** Current count (for concurrent limit errors) */
    currentCount;
    /** Whether an upgrade is available */
    upgradeAvailable;
    /** URL to upgrade the account (for rate limit errors) */
    upgradeUrl;
    /** Retry-After header value in seconds */
    retryAfterHeader;
    /** X-RateLimit-Limit header value */
    rateLimitLimit;
    /** X-RateLimit-Remaining header value */
    rateLimitRemaining;
    /** X-RateLimit-Reset header value (Unix timestamp) */
    rateLimitReset;
    constructor(message, options = {}) {
        super(message);
        this.name = 'APIError';
        this.errorCode = options.errorCode;
        this.statusCode = options.statusCode;
        this.limit = options.limit;
        this.windowSeconds = options.windowSeconds;
        this.retryAfterSeconds = options.retryAfterSeconds;
        this.currentCount = options.currentCount;
        this.upgradeAvailable = options.upgradeAvailable;
        this.upgradeUrl = options.upgradeUrl;
        this.retryAfterHeader = options.retryAfterHeader;
        this.rateLimitLimit = options.rateLimitLimit;
        this.rateLimitRemaining = options.rateLimitRemaining;
        this.rateLimitReset = options.rateLimitReset;
    }
    /** Returns true if this is a 429 rate limit error */
    isRateLimitError() {
        return this.statusCode === 429;
    }
    /** Returns true if this is a sprite creation rate limit error */
    isCreationRateLimited() {
        return this.errorCode === ERR_CODE_CREATION_RATE_LIMITED;
    }
    /** Returns true if this is a concurrent sprite limit error */
    isConcurrentLimitExceeded() {
        return this.errorCode === ERR_CODE_CONCURRENT_LIMIT_EXCEEDED;
    }
    /** Returns the number of seconds to wait before retrying.
     * Prefers the JSON field, falling back to the header value.
     */
    getRetryAfterSeconds() {
        if (this.retryAfterSeconds !== undefined && this.retryAfterSeconds > 0) {
            return this.retryAfterSeconds;
        }
        return this.retryAfterHeader;
    }
}
/**
 * Parse a structured API error from an HTTP response.
 * Returns undefined if statusCode < 400.
 */
function parseAPIError(statusCode, body, headers) {
    if (statusCode < 400) {
        return undefined;
    }
    headers = headers || {};
    // Parse rate limit headers (check both lower and original case)
    const getHeader = (name) => {
        return headers[name.toLowerCase()] || headers[name];
    };
    let retryAfterHeader;
    let rateLimitLimit;
    let rateLimitRemaining;
    let rateLimitReset;
    const ra = getHeader('Retry-After');
    if (ra) {
        const v = parseInt(ra, 10);
        if (!isNaN(v))
            retryAfterHeader = v;
    }
    const rl = getHeader('X-RateLimit-Limit');
    if (rl) {
        const v = parseInt(rl, 10);
        if (!isNaN(v))
            rateLimitLimit = v;
    }
    const rr = getHeader('X-RateLimit-Remaining');
    if (rr) {
        const v = parseInt(rr, 10);
        if (!isNaN(v))
            rateLimitRemaining = v;
    }
    const rs = getHeader('X-RateLimit-Reset');
    if (rs) {
        const v = parseInt(rs, 10);
        if (!isNaN(v))
            rateLimitReset = v;
    }
    // Try to parse JSON body
    let message = '';
    let errorCode;
    let limit;
    let windowSeconds;
    let retryAfterSeconds;
    let currentCount;
    let upgradeAvailable;
    let upgradeUrl;
    if (body) {
        try {
            const data = JSON.parse(body);
            errorCode = data.error;
            message = data.message || '';
            limit = data.limit;
            windowSeconds = data.window_seconds;
            retryAfterSeconds = data.retry_after_seconds;
            currentCount = data.current_count;
            upgradeAvailable = data.upgrade_available;
            upgradeUrl = data.upgrade_url;
        }
        catch {
            // Use raw body as message
            message = body;
        }
    }
    // Fallback message if nothing was parsed
    if (!message && !errorCode) {
        message = `API error (status ${statusCode})`;
    }
    // Enrich rate limit messages with actionable details
    if (statusCode === 429 && message) {
        const details = [];
        if (limit !== undefined && windowSeconds !== undefined) {
            details.push(`limit: ${limit} per ${windowSeconds}s`);
        }
        if (currentCount !== undefined) {
            details.push(`current: ${currentCount}`);
        }
        const retrySeconds = retryAfterSeconds ?? retryAfterHeader;
        if (retrySeconds !== undefined) {
            details.push(`retry after: ${retrySeconds}s`);
        }
        if (upgradeUrl) {
            details.push(`upgrade: ${upgradeUrl}`);
        }
        if (details.length > 0) {
            message = `${message} (${details.join(', ')})`;
        }
    }
    return new APIError(message || errorCode || `API error (status ${statusCode})`, {
        errorCode,
        statusCode,
        limit,
        windowSeconds,
        retryAfterSeconds,
        currentCount,
        upgradeAvailable,
        upgradeUrl,
        retryAfterHeader,
        rateLimitLimit,
        rateLimitRemaining,
        rateLimitReset,
    });
}
/**
 * Error thrown when a command exits with a non-zero code
 */
class ExecError extends Error {
    result;
    constructor(message, result) {
        super(message);
        this.result = result;
        this.name = 'ExecError';
    }
    get exitCode() {
        return this.result.exitCode;
    }
    get stdout() {
        return this.result.stdout;
    }
    get stderr() {
        return this.result.stderr;
    }
}
/**
 * Filesystem error with code and path information
 */
class FilesystemError extends Error {
    code;
    path;
    syscall;
    constructor(message, code, path, syscall) {
        super(message);
        this.code = code;
        this.path = path;
        this.syscall = syscall;
        this.name = 'FilesystemError';
    }
}
//# sourceMappingURL=types.js.map

/***/ }),

/***/ 2977:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   kb: () => (/* reexport default export from named module */ _lib_websocket_js__WEBPACK_IMPORTED_MODULE_6__)
/* harmony export */ });
/* harmony import */ var _lib_stream_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6412);
/* harmony import */ var _lib_extension_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1335);
/* harmony import */ var _lib_permessage_deflate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4376);
/* harmony import */ var _lib_receiver_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(893);
/* harmony import */ var _lib_sender_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7389);
/* harmony import */ var _lib_subprotocol_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3332);
/* harmony import */ var _lib_websocket_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6681);
/* harmony import */ var _lib_websocket_server_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(129);











/* unused harmony default export */ var __WEBPACK_DEFAULT_EXPORT__ = ((/* unused pure expression or super */ null && (WebSocket)));


/***/ })

};

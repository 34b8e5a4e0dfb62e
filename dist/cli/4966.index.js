export const id = 4966;
export const ids = [4966];
export const modules = {

/***/ 4966:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ analyzeChange)
});

// EXTERNAL MODULE: ./packages/core/src/change/repository.ts
var repository = __webpack_require__(1580);
// EXTERNAL MODULE: ./packages/core/src/rfd/words.ts
var words = __webpack_require__(103);
// EXTERNAL MODULE: ./packages/core/src/context/syntax/declarations.ts
var declarations = __webpack_require__(3532);
// EXTERNAL MODULE: ./packages/core/src/context/syntax/languages.ts + 9 modules
var languages = __webpack_require__(1831);
;// CONCATENATED MODULE: ./packages/core/src/context/syntax/words.ts
const WORD = /[\w\u0080-\uffff]+/g;
const WORD_CHARACTER = /[\w\u0080-\uffff]/;
/** The part of a name that a search for whole words can find, such as `empty` in `empty?`. */
function searchWord(name) {
    return (name.match(WORD) ?? []).reduce((longest, word) => (word.length > longest.length ? word : longest), '');
}
/** Where a whole word stands in a part of a text. */
function positionsOf(word, text, start = 0, end = text.length) {
    const positions = [];
    const part = text.slice(start, end);
    for (let at = word ? part.indexOf(word) : -1; at !== -1; at = part.indexOf(word, at + word.length)) {
        const neighbours = part.charAt(at - 1) + part.charAt(at + word.length);
        if (!WORD_CHARACTER.test(neighbours))
            positions.push(start + at);
    }
    return positions;
}
/** The lower-case words of a name in any case style. */
function wordsOf(name) {
    return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase());
}

// EXTERNAL MODULE: ./packages/core/src/context/syntax/definitions.ts
var definitions = __webpack_require__(1791);
// EXTERNAL MODULE: ./packages/core/src/context/syntax/select.ts
var syntax_select = __webpack_require__(6905);
;// CONCATENATED MODULE: ./packages/core/src/context/syntax/usage.ts

/** Hold code as plain tokens: the arguments of a Rust macro, and whatever did not parse. */
const TOKEN_LISTS = ['token_tree', 'ERROR'];
const ARGUMENT_LISTS = ['arguments', 'argument_list'];
/** The name with this spelling at a position. Null in a comment or a string. */
function nameAt(source, position, spelled) {
    const leaf = source.root?.namedDescendantForIndex(position, position + 1);
    if (!leaf)
        return null;
    const node = leaf.text === spelled ? leaf : leaf.parent;
    if (!node || node.endIndex - node.startIndex !== spelled.length || node.text !== spelled)
        return null;
    return (0,syntax_select/* isName */.Eo)(node) || source.language.super.includes(spelled) ? node : null;
}
function usageAmongTokens(name) {
    const operator = name.previousSibling;
    const isMember = operator !== null && /^(\.|::|->)$/.test(operator.type);
    const next = name.nextSibling;
    const call = next?.text.startsWith('(') ? next : null;
    return {
        object: isMember ? operator.previousSibling : null,
        isDotted: isMember && operator.type !== '::',
        call,
        role: call ? 'call' : 'value',
    };
}
function usageOf(name, { text, language }) {
    const usage = { object: null, isDotted: false, call: null, role: 'value' };
    let node = name;
    for (let parent = name.parent; parent; node = parent, parent = parent.parent) {
        const { type } = parent;
        if (node === name && TOKEN_LISTS.includes(type))
            return usageAmongTokens(name);
        const [object, member] = language.members[type] ?? [];
        const isMember = (0,syntax_select/* selects */.ko)(parent, member, node);
        if (isMember && usage.object === null) {
            usage.object = (0,syntax_select/* select */.Lt)(parent, object);
            usage.isDotted = !text.slice(Math.max(node.startIndex - 2, 0), node.startIndex).includes(':');
        }
        if ((0,syntax_select/* selects */.ko)(parent, language.calls[type], node)) {
            return { ...usage, call: parent, role: type === 'object_creation_expression' ? 'type' : 'call' };
        }
        // C++ nests `a::b::c` to the right, so that `b` is a member of what stands outside its parent.
        const isInnerScope = type === 'qualified_identifier' && !isMember;
        if (isInnerScope) {
            const outer = parent.parent;
            return { ...usage, object: outer?.type === type ? (0,syntax_select/* select */.Lt)(outer, 'scope') : null, role: 'type' };
        }
        if (isMember || (0,syntax_select/* selects */.ko)(parent, language.transparent[type], node))
            continue;
        const isType = name.type === 'type_identifier' || (0,syntax_select/* select */.Lt)(parent, 'type')?.id === node.id;
        return isType ? { ...usage, role: 'type' } : usage;
    }
    return usage;
}
/** Whether the name is a key, a label or the like, which refers to nothing. */
function isLabel(name, { object, call }, language) {
    if (/^(property|field|statement)_identifier$/.test(name.type))
        return object === null && call === null;
    const { parent } = name;
    if (parent === null)
        return false;
    // A JSX tag in lower case is HTML.
    if (/^jsx_\w+_element$/.test(parent.type) && /^[a-z]/.test(name.text))
        return true;
    if ((0,syntax_select/* selects */.ko)(parent, language.labels?.[parent.type], name))
        return true;
    const outer = parent.type === 'literal_element' || parent.type === 'member_expression' ? parent.parent : null;
    return outer !== null && (0,syntax_select/* selects */.ko)(outer, language.labels?.[outer.type], parent);
}
/** In a Rust macro. The commas of a closure's parameters or of type arguments cannot be told from the others. */
function argumentsAmongTokens(list) {
    const types = list.children.slice(1, -1).map(({ type }) => type);
    if (types.some((type) => /[|<$]/.test(type) || type.includes('repetition')))
        return null;
    return types.length === 0 ? 0 : 1 + types.slice(0, -1).filter((type) => type === ',').length;
}
/** Null when syntax does not tell how many arguments arrive. */
function argumentCount(call, { family }) {
    const list = call.namedChildren.find(({ type }) => ARGUMENT_LISTS.includes(type));
    if (call.hasError)
        return null;
    if (call.type === 'token_tree')
        return argumentsAmongTokens(call);
    if (!list)
        return /^(call|new_expression|object_creation_expression)$/.test(call.type) && family !== 'python'
            ? 0
            : null;
    const parts = (0,syntax_select/* partsOf */.CI)(list).filter(({ type }) => type !== 'block_argument');
    const isOpen = parts.some((part) => /splat|spread|variadic|forward|pack_expansion/.test(part.type) ||
        (family === 'php' && part.text.startsWith('...')) ||
        // Ruby gathers pairs into one hash, or passes them as keywords.
        (family === 'ruby' && part.type === 'pair') ||
        // A Go call may hand all its results on.
        (family === 'go' && parts.length === 1 && part.type === 'call_expression'));
    return isOpen ? null : parts.length;
}

;// CONCATENATED MODULE: ./packages/core/src/context/symbols/meaning.ts
const UNKNOWN = { is: 'unknown' };
const FOREIGN = { is: 'foreign', steps: 0 };
function declared(declaration) {
    return declaration ? { is: 'declared', declaration } : null;
}
function declarationIn(meaning) {
    return meaning?.is === 'declared' ? meaning.declaration : null;
}

;// CONCATENATED MODULE: ./packages/core/src/context/symbols/callees.ts



/** Each call that is followed may cost the parsing of a file. */
const MAX_CALLS = 40;
const MAX_CALLEES = 8;
/** The first call of each name on the added lines. */
function addedCalls(source, hunks) {
    const calls = new Map();
    for (const { newStart, lines } of hunks) {
        for (const [offset, line] of lines.filter((text) => !text.startsWith('-')).entries()) {
            if (!line.startsWith('+'))
                continue;
            for (const { 0: name, index } of line.slice(1).matchAll(/\b[A-Za-z_]\w*(?=\()/g)) {
                if (!calls.has(name))
                    calls.set(name, { source, name, position: source.startOf(newStart + offset) + index });
            }
        }
    }
    return [...calls.values()];
}
/** A wrong unit or order of arguments shows only in the code that is called. */
async function findCallees(files, resolver, classify) {
    const changed = new Set(files.map(({ analyzed }) => analyzed.file.path));
    const calls = files
        .flatMap(({ source, analyzed }) => source && !classify(source.path).test ? [addedCalls(source, analyzed.file.hunks)] : [])
        .flatMap((ofFile) => ofFile.map((call, rank) => ({ ...call, rank })))
        .sort((a, b) => a.rank - b.rank)
        .slice(0, MAX_CALLS);
    const called = new Map();
    await resolver.catalog.project.settle(calls, (call) => {
        const { source, name, position } = call;
        const node = nameAt(source, position, name);
        if (node)
            called.set(call, declarationIn(resolver.meaningOfName(node, usageOf(node, source), source)));
    });
    const callees = new Map();
    for (const call of calls) {
        const found = called.get(call);
        if (!found?.callable || !found.body || callees.has(found))
            continue;
        const { path } = found.source;
        if (changed.has(path) || !classify(path).source)
            continue;
        const definition = (0,definitions/* toDefinition */.DF)(found);
        const code = found.source.lines(definition.line, definition.endLine);
        callees.set(found, { from: call.source.path, path, definition, code });
    }
    return [...callees.values()].slice(0, MAX_CALLEES);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/group-by.ts
var group_by = __webpack_require__(733);
// EXTERNAL MODULE: ./packages/core/src/context/syntax/source.ts + 1 modules
var source = __webpack_require__(9478);
;// CONCATENATED MODULE: ./packages/core/src/context/syntax/same-code.ts

/** Comments that a compiler or an interpreter obeys. */
const DIRECTIVE = /^(#!|\/\/go:|\/\/ \+build|\/\/\/ <reference|# frozen_string_literal|\/\*\*? @jsx)/;
const LITERAL = /^(?!concatenated).*string(_literal)?$|^heredoc_body$|^char(acter)?(_literal)?$/;
/** The text without comments and whatever a formatter moves. It is quick, and may take code for a comment. */
function roughly(text, { prose }) {
    return text
        .replace(prose, (match, comment) => (comment !== undefined || /^("""|''')/.test(match) ? '' : match))
        .replace(/[\s,;'"()]+/g, '');
}
function isDocstring(node) {
    const only = node.childCount === 1 ? node.firstChild : null;
    return node.type === 'expression_statement' && only?.type === 'string' && /^r?("""|''')/.test(only.text);
}
/** What a pair of parentheses holds, where formatters add and drop them. The nesting alone shows precedence. */
function unwrapped(node) {
    if (node.type === 'parenthesized_expression')
        return node.children.slice(1, -1);
    const isLoneParameter = node.type === 'formal_parameters' && /^\(\s*[\w$]+,?\s*\)$/.test(node.text);
    return isLoneParameter ? node.descendantsOfType('identifier') : null;
}
/** Every token, and how they nest: indentation and line ends can change that alone. */
function exactly({ node, without = [] }) {
    const isLeftOut = ({ startIndex }) => startIndex < (without[(0,source/* lastAtOrBefore */.A)(without, startIndex, ({ start }) => start)]?.end ?? 0);
    const tokens = [];
    const pending = [node];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
        if (next === null) {
            tokens.push('>');
            continue;
        }
        const { type } = next;
        // A body without braces starts where its first member does.
        if ((isLeftOut(next) && !/^(block|body_statement)$/.test(type)) ||
            isDocstring(next) ||
            type === ';' ||
            type === ',')
            continue;
        if (type.endsWith('comment')) {
            if (DIRECTIVE.test(next.text))
                tokens.push(next.text);
        }
        else if (LITERAL.test(type)) {
            tokens.push(type, next.text.replace(/^'([^'"\\$#]*)'$/, '"$1"'));
        }
        else if (next.childCount === 0) {
            tokens.push(type === 'jsx_text' ? next.text.trim().replace(/\s+/g, ' ') : next.text.trim());
        }
        else {
            const inner = unwrapped(next);
            if (inner === null) {
                tokens.push(`<${type}`);
                pending.push(null);
            }
            for (const child of (inner ?? next.children).toReversed())
                pending.push(child);
        }
    }
    return tokens.join('\0');
}
/** Whether two versions differ only in comments and formatting. */
function isSameCode(before, after, language) {
    if (before.text === after.text)
        return true;
    return (roughly(before.text, language) === roughly(after.text, language) && exactly(before) === exactly(after));
}

;// CONCATENATED MODULE: ./packages/core/src/context/symbols/changed-symbols.ts




/** Whether the language keeps a symbol within its file. */
function isConfined({ symbol, declarations: [first] }) {
    if (first === undefined || [...symbol.before, ...symbol.after].some(({ exported }) => exported))
        return false;
    return /^(javascript|java|php|c)$/.test(first.source.language.family);
}
function byIdentity(source) {
    return (0,group_by/* groupBy */.$)(source?.declarations.filter(definitions/* isDefinition */.gN) ?? [], declarations/* qualifiedName */.OL);
}
/** A type's code is without the methods and types in it, so that a changed method does not change its class. */
function ownCode({ source, start, end, node, children }) {
    const members = children.filter((child) => (0,definitions/* isDefinition */.gN)(child) && (child.body !== null || child.kind === 'value'));
    let text = '';
    let position = start;
    for (const member of members) {
        text += source.text.slice(position, Math.max(member.start, position));
        position = member.end;
    }
    return { text: text + source.text.slice(position, end), node, without: members };
}
function sameAs(declaration, others) {
    const code = ownCode(declaration);
    return others.some((other) => isSameCode(ownCode(other), code, declaration.source.language));
}
function changedSymbols(path, before, after) {
    const [old, fresh] = [byIdentity(before), byIdentity(after)];
    const hasErrors = after?.root?.hasError;
    return [...new Set([...fresh.keys(), ...old.keys()])].flatMap((identity) => {
        const [was, is] = [old.get(identity) ?? [], fresh.get(identity) ?? []];
        const unchanged = is.filter((declaration) => sameAs(declaration, was));
        if (unchanged.length === is.length && was.length === is.length)
            return [];
        const declarations = is.length > 0 ? is : was;
        const { name, container, nameNode } = declarations[0];
        // A definition that a syntax error hides is not gone.
        const head = before?.lines(before.lineAt(nameNode.startIndex)).trim() ?? '';
        if (is.length === 0 && hasErrors && after?.text.includes(head))
            return [];
        const symbol = {
            name,
            container,
            path,
            change: is.length === 0 ? 'removed' : was.length === 0 ? 'added' : 'modified',
            before: was.map(definitions/* toDefinition */.DF),
            after: is.map(definitions/* toDefinition */.DF),
            via: 'syntax',
            callers: [],
            allCallers: true,
        };
        return [{ symbol, declarations, unchanged: unchanged.map(definitions/* toDefinition */.DF) }];
    });
}

// EXTERNAL MODULE: ./packages/core/src/context/symbols/paths.ts
var symbols_paths = __webpack_require__(1663);
;// CONCATENATED MODULE: ./packages/core/src/context/symbols/spellings.ts





const MAX_RENAMING_FILES = 400;
/** Tried first, which spares most symbols the compiling of a pattern of their own. */
const MAY_RENAME = /\sas\s|exports\b|:\s*[^\s,]+,?$/;
/** What an import names to get at a symbol: for a constructor, its type. */
function namedBy({ declarations }, resolver) {
    const declaration = declarations[0];
    return (declaration.kind === 'constructor' && resolver.members.ownerOf(declaration)) || declaration;
}
/** The names under which a file may use a symbol. None spares the file its parsing. */
function spellingsIn(source, target, words, resolver) {
    const { symbol, declarations } = target;
    const declaration = declarations[0];
    const { language, text } = source;
    const isConstructor = declaration.kind === 'constructor';
    const named = namedBy(target, resolver);
    if (symbol.container !== null && !isConstructor && declaration.kind !== 'type')
        return [symbol.name];
    const isMeant = (entry) => {
        const meaning = resolver.names.imported(entry, source, 'call');
        const found = declarationIn(meaning && resolver.called(meaning));
        return found !== null && resolver.catalog.isSame(found, named);
    };
    const mayBeMeant = ({ local, names, module, exportOnly }) => {
        const last = names.at(-1);
        if (local === null || local === '*' || exportOnly)
            return false;
        if (last !== undefined && last !== 'default')
            return last === symbol.name || words.includes(last);
        return (language.family === 'javascript' &&
            (words.includes(local) || !!module?.includes((0,symbols_paths/* stemOf */.Vc)(symbol.path).replace(/^index$/, ''))));
    };
    const imported = source.imports
        .filter((entry) => mayBeMeant(entry) && isMeant(entry))
        .map(({ local }) => local ?? '');
    const isOpen = language.namesLiveIn === 'namespace' ||
        source.path === symbol.path ||
        source.imports.length === 0 ||
        source.imports.some(({ local, exportOnly }) => local === '*' && !exportOnly);
    // After a module's name, or taken out of it by a pattern.
    const isQualified = (word) => positionsOf(word, text).some((at) => /[.:]\$*$/.test(text.slice(Math.max(at - 3, 0), at)) || /^[\w$\s,]*\} = /.test(text.slice(at)));
    const [own = '', ...aliases] = words;
    const spellings = [
        ...imported,
        ...(isOpen || isQualified(own) ? [symbol.name] : []),
        ...aliases.filter(isQualified),
    ];
    const inherited = isConstructor && spellings.length > 0 ? [...language.super, language.constructorName ?? ''] : [];
    return [...new Set([...spellings, ...inherited])];
}
/** Every place in a file that may stand for one of the symbols, each given with its names. */
function occurrencesIn(source, sought, resolver) {
    const bySpelling = new Map();
    for (const { target, words } of sought) {
        for (const spelled of spellingsIn(source, target, words, resolver))
            (0,group_by/* append */.B)(bySpelling, spelled, target);
    }
    const positions = positionsOfAll([...bySpelling.keys()].map(searchWord), source.text);
    return [...bySpelling].flatMap(([spelled, meant]) => (positions.get(searchWord(spelled)) ?? [])
        .filter((position) => !source.isInImport(position))
        .map((position) => ({ position, spelled, targets: meant })));
}
/** A scan for each word is fastest while they are few, but would be quadratic in a file of many new symbols. */
function positionsOfAll(words, text) {
    if (words.length < 50)
        return new Map(words.map((word) => [word, positionsOf(word, text)]));
    const positions = new Map();
    for (const match of text.matchAll(WORD))
        (0,group_by/* append */.B)(positions, match[0], match.index);
    return positions;
}
/** The names that re-exports give a symbol, such as `b` in `export { a as b }`, or `export { default as b }`. */
async function aliasesOf(targets, mentions, resolver) {
    const aliases = new Map(targets.map((target) => [target, [searchWord(target.symbol.name)]]));
    const open = targets.filter((target) => target.declarations[0]?.source.language.namesLiveIn === 'file' && !isConfined(target));
    const filesMatching = (word, pattern) => [
        ...new Set(mentions
            .of(word)
            .flatMap(({ path, text }) => (MAY_RENAME.test(text) && pattern.test(text) ? [path] : []))),
    ];
    const pairs = open.flatMap((target) => {
        const { name, path, container } = target.symbol;
        if (container !== null && target.declarations[0]?.kind !== 'constructor')
            return [];
        const word = searchWord(name);
        const byName = filesMatching(word, new RegExp(`\\b${word}\\s+as\\s|exports\\b|:\\s*${word},?$`));
        const asDefault = resolver.catalog.project.memo(`default as ${path}`, () => filesMatching(searchWord((0,symbols_paths/* stemOf */.Vc)(path)), /\bdefault\s+as\s/));
        return [...new Set([...byName, ...asDefault])]
            .slice(0, MAX_RENAMING_FILES)
            .map((file) => ({ target, file }));
    });
    await resolver.catalog.project.settle(pairs, ({ target, file }) => {
        const source = resolver.catalog.project.source(file);
        const declaration = namedBy(target, resolver);
        for (const entry of source?.imports ?? []) {
            const { local, names, exportOnly } = entry;
            const isPassedOn = exportOnly || source?.language.family !== 'javascript';
            const isRenaming = local !== names.at(-1) && [declaration.name, 'default'].includes(names.at(-1) ?? '');
            if (!source || !local || local === 'default' || !isPassedOn || !isRenaming)
                continue;
            const found = declarationIn(resolver.names.imported(entry, source, 'value'));
            if (found && resolver.catalog.isSame(found, declaration))
                (0,group_by/* append */.B)(aliases, target, searchWord(local));
        }
    });
    await mentions.search(open.flatMap((target) => aliases.get(target) ?? []));
    return aliases;
}

;// CONCATENATED MODULE: ./packages/core/src/context/symbols/text-symbols.ts
const KEYWORD_HEAD = /^\s*(?:[\w@()-]+\s+){0,6}?\(?(fun|func|function|def|defp|defn|fn|sub|proc|class|struct|interface|trait|object|enum|protocol|module|defmodule)\s+(?:<[^>]*>\s*|\([^()]*\)\s*)?(?:\w+[.:])*([A-Za-z_]\w*)/;
/** `name() {` as in a shell, or a type and then `name(…) {` as in C and its kin. */
const BRACE_HEAD = /^\s*(?:[\w<>?*&,.[\]]+\s+){0,6}[*&]?([A-Za-z_]\w*)\s*\([^;()]*\)(?:\s*:[^;{}=]*|\s*[a-z]+)?\s*\{/;
/** In these languages `name(…) {` is a call that takes a block. */
const TRAILING_BLOCKS = /\.(kts?|swift|scala)$/;
const CONTROL = /^(if|for|foreach|while|switch|catch|when|match|with|return|function|synchronized|using)$/;
const COMMENT = /^\s*(\/\/|\/?\*|#|--|;|%|<!--)/;
/** The name that a line seems to define, in any language. */
function guessDefinition({ path, text: line, }) {
    if (line.length > 400 || COMMENT.test(line))
        return null;
    const [, keyword = '', keyed] = KEYWORD_HEAD.exec(line) ?? [];
    if (keyed)
        return { name: keyed, kind: /^(f|def[pn]?$|sub|proc)/.test(keyword) ? 'function' : 'type' };
    if (TRAILING_BLOCKS.test(path))
        return null;
    const name = BRACE_HEAD.exec(line)?.[1];
    return name && !CONTROL.test(name) ? { name, kind: 'function' } : null;
}
/** Each guessed definition with its own lines: those up to the next one. */
function guessDefinitions(path, text) {
    const found = new Map();
    let current;
    for (const [index, line] of (text?.split('\n') ?? []).entries()) {
        const guess = guessDefinition({ path, text: line });
        if (guess) {
            const place = { line: index + 1, endLine: index + 1, signature: line.trim(), container: null };
            const definition = { ...guess, ...place, parameters: null, exported: true, decorated: false };
            current = found.get(guess.name) ?? { definition, code: '' };
            found.set(guess.name, current);
        }
        if (current === undefined || line.trim() === '' || COMMENT.test(line))
            continue;
        current.code += line.trim();
        if (current.definition.endLine >= index - 1)
            current.definition.endLine = index + 1;
    }
    return found;
}
/** The changed symbols of a file without a syntax tree. */
function guessChangedSymbols(path, before, after) {
    const [old, fresh] = [guessDefinitions(path, before), guessDefinitions(path, after)];
    return [...new Set([...fresh.keys(), ...old.keys()])].flatMap((name) => {
        const [was, is] = [old.get(name), fresh.get(name)];
        if (was?.code === is?.code)
            return [];
        const versions = { before: was ? [was.definition] : [], after: is ? [is.definition] : [] };
        const change = was && is ? 'modified' : is ? 'added' : 'removed';
        return [{ name, container: null, path, change, ...versions, via: 'text', callers: [], allCallers: true }];
    });
}
/** A line that holds the word, unless it plainly is a comment, a string, an import or a definition of it. */
function textCaller({ path, line, text }, word) {
    if (COMMENT.test(text) || /^\s*import\b/.test(text) || guessDefinition({ path, text })?.name === word)
        return null;
    // Templates and shells run code within quotes.
    const code = text.replace(/(?<!=)"[^"$#{]*"|\s(\/\/|#|--)\s.*/g, '');
    if (!code.includes(word))
        return null;
    return { path, line, text: text.trim(), within: null, argumentCount: null, certainty: 'text' };
}

;// CONCATENATED MODULE: ./packages/core/src/context/symbols/callers.ts








/** How many unchanged files are read for one symbol. Those that were there before a symbol seldom call it. */
const MAX_FILES = { modified: 400, removed: 400, added: 10 };
/** How many characters of unchanged files are parsed for all symbols together: about two seconds' work. */
const MAX_PARSED = 4_000_000;
/** So many excerpts are in memory at a time, and share the reading of the files that they lead to. */
const FILES_AT_ONCE = 40;
const MAX_TEXT_CALLERS = 200;
/** The files that may hold a caller, the most promising first. */
function candidatesOf(target, words, search) {
    const { symbol, declarations } = target;
    if (isConfined(target))
        return [symbol.path];
    const { mentions, changedPaths } = search;
    const family = declarations[0]?.source.language.family;
    const importers = new Set(search.importers.get(symbol.path));
    const naming = words.flatMap((word) => [...mentions.filesWith(word)]);
    // Importers may give a default export any name.
    const isDefault = declarations[0]?.source.imports.some(({ local, module, names }) => local === 'default' && module === null && names[0] === symbol.name);
    const isPackageOnly = family === 'go' && !symbol.before.concat(symbol.after).some(({ exported }) => exported);
    const paths = (0,symbols_paths/* nearestFirst */.F8)(new Set([...naming, ...(isDefault ? importers : [])]), symbol.path)
        .filter((path) => (0,languages/* languageOf */.eX)(path)?.family === family)
        .filter((path) => !isPackageOnly || external_node_path_.posix.dirname(path) === external_node_path_.posix.dirname(symbol.path));
    const knowsType = mentions.filesWith(symbol.container ?? '');
    const rank = (path) => changedPaths.has(path) ? 0 : importers.has(path) || knowsType.has(path) ? 1 : 2;
    paths.sort((a, b) => rank(a) - rank(b));
    const limit = MAX_FILES[symbol.change] + paths.filter((path) => changedPaths.has(path)).length;
    if (paths.length > limit)
        symbol.allCallers = false;
    return paths.slice(0, limit);
}
/** In files without a grammar, and for symbols of such files, the word itself has to do. */
function textCallersOf(target, { mentions }) {
    const { symbol } = target;
    const word = searchWord(symbol.name);
    const extensions = (0,languages/* relatedExtensions */.y9)(symbol.path);
    const owner = mentions.filesWith(symbol.container ?? word);
    // A file that defines the name too means its own.
    const rivals = new Set(mentions
        .of(word)
        .filter((hit) => hit.path !== symbol.path && guessDefinition(hit)?.name === word)
        .map(({ path }) => path));
    const callers = mentions
        .of(word)
        .filter(({ path }) => symbol.via === 'text' || (!(0,languages/* languageOf */.eX)(path) && !isConfined(target) && owner.has(path)))
        .filter(({ path }) => extensions.includes((0,languages/* extensionOf */.je)(path)) && !rivals.has(path))
        .flatMap((hit) => textCaller(hit, word) ?? []);
    if (callers.length > MAX_TEXT_CALLERS)
        symbol.allCallers = false;
    return callers.slice(0, MAX_TEXT_CALLERS);
}
/** One caller a line, the surest. */
function byLine(callers) {
    const order = (a, b) => (a.path < b.path ? -1 : Number(a.path > b.path)) ||
        a.line - b.line ||
        a.certainty.localeCompare(b.certainty) ||
        Number(a.argumentCount === null) - Number(b.argumentCount === null);
    return callers
        .sort(order)
        .filter((caller, index, all) => caller.path !== all[index - 1]?.path || caller.line !== all[index - 1]?.line);
}
/** The files to parse, in the order in which they get their share of the work. */
async function planVisits(targets, search) {
    const { mentions, resolver } = search;
    const { project } = resolver.catalog;
    const aliases = await aliasesOf(targets, mentions, resolver);
    // Every symbol gets its best file before any gets its second, so a common name cannot starve a rare one.
    const candidates = targets
        .flatMap((target) => {
        const words = aliases.get(target) ?? [];
        return candidatesOf(target, words, search).map((path, rank) => ({ target, words, path, rank }));
    })
        .sort((a, b) => a.rank - b.rank);
    const byFile = (0,group_by/* groupBy */.$)(candidates, ({ path }) => path);
    const visits = new Map();
    await project.settle(byFile, ([path, sought]) => {
        const source = project.source(path);
        const occurrences = source ? occurrencesIn(source, sought, resolver) : [];
        if (source && occurrences.length > 0)
            visits.set(path, { source, targets: sought.map(({ target }) => target), occurrences });
    });
    return [...byFile.keys()].flatMap((path) => visits.get(path) ?? []);
}
function giveUp({ targets }) {
    for (const { symbol } of targets)
        symbol.allCallers = false;
}
function withinBudget(visits) {
    let budget = MAX_PARSED;
    return visits.filter((visit) => {
        if (visit.source.isParsed)
            return true;
        budget -= visit.source.text.length;
        if (budget < 0)
            giveUp(visit);
        return budget >= 0;
    });
}
async function collectCallers(visits, { resolver, references }) {
    const excerpts = [];
    const places = visits.flatMap((visit) => {
        const source = visit.source.around(visit.occurrences.map(({ position }) => position));
        if (source !== visit.source)
            excerpts.push(source);
        if (source.root)
            return visit.occurrences.map((occurrence) => ({ source, occurrence }));
        giveUp(visit);
        return [];
    });
    try {
        await resolver.catalog.project.settle(places, ({ source, occurrence }) => {
            for (const [{ symbol }, caller] of references.callersAt(source, occurrence))
                symbol.callers.push(caller);
        });
    }
    finally {
        for (const excerpt of excerpts)
            excerpt.dispose();
    }
}
/** Fills in the callers of each symbol. */
async function findCallers(targets, search) {
    const parsed = targets.filter(({ symbol }) => symbol.via === 'syntax');
    const visits = withinBudget(await planVisits(parsed, search));
    for (let start = 0; start < visits.length; start += FILES_AT_ONCE)
        await collectCallers(visits.slice(start, start + FILES_AT_ONCE), search);
    for (const target of targets)
        target.symbol.callers = byLine([...target.symbol.callers, ...textCallersOf(target, search)]);
}

;// CONCATENATED MODULE: ./packages/core/src/context/symbols/modules/packages.ts

/** The folder of every package that has this kind of manifest, by the name that it gives itself. */
function packageFolders(project, manifest, nameIn) {
    return project.memo(`packages ${manifest}`, () => {
        const paths = project
            .withStem(manifest.replace(/\..*/, ''))
            .filter((path) => external_node_path_.posix.basename(path) === manifest && !path.includes('node_modules/'))
            // Where fixtures repeat a name, the shallowest package keeps it.
            .sort((a, b) => b.length - a.length);
        project.need(paths);
        const folders = new Map();
        for (const path of paths) {
            const name = nameIn(project.text(path) ?? '', path);
            if (name)
                folders.set(name, external_node_path_.posix.dirname(path));
        }
        return folders;
    });
}

;// CONCATENATED MODULE: ./packages/core/src/context/symbols/modules/go.ts


function locateGoPackage(specifier, _from, project) {
    const modules = packageFolders(project, 'go.mod', (text) => /^module\s+"?([^\s"]+)/m.exec(text)?.[1]);
    const parts = specifier.split('/');
    for (let length = parts.length; length > 0; length--) {
        // Without a go.mod, the repository's own import path is not known, and any beginning may be it.
        const root = modules.size === 0 && length < parts.length ? '.' : modules.get(parts.slice(0, length).join('/'));
        const folder = root && external_node_path_.posix.join(root, ...parts.slice(length));
        if (folder && project.inFolder(folder).length > 0)
            return `${folder}/`;
    }
    return null;
}

;// CONCATENATED MODULE: ./packages/core/node_modules/strip-json-comments/index.js
const singleComment = Symbol('singleComment');
const multiComment = Symbol('multiComment');

const stripWithoutWhitespace = () => '';

// Replace all characters except ASCII spaces, tabs and line endings with regular spaces to ensure valid JSON output.
const stripWithWhitespace = (string, start, end) => string.slice(start, end).replace(/[^ \t\r\n]/g, ' ');

const isEscaped = (jsonString, quotePosition) => {
	let index = quotePosition - 1;
	let backslashCount = 0;

	while (jsonString[index] === '\\') {
		index -= 1;
		backslashCount += 1;
	}

	return Boolean(backslashCount % 2);
};

function stripJsonComments(jsonString, {whitespace = true, trailingCommas = false} = {}) {
	if (typeof jsonString !== 'string') {
		throw new TypeError(`Expected argument \`jsonString\` to be a \`string\`, got \`${typeof jsonString}\``);
	}

	const strip = whitespace ? stripWithWhitespace : stripWithoutWhitespace;

	let isInsideString = false;
	let isInsideComment = false;
	let offset = 0;
	let buffer = '';
	let result = '';
	let commaIndex = -1;

	for (let index = 0; index < jsonString.length; index++) {
		const currentCharacter = jsonString[index];
		const nextCharacter = jsonString[index + 1];

		if (!isInsideComment && currentCharacter === '"') {
			// Enter or exit string
			const escaped = isEscaped(jsonString, index);
			if (!escaped) {
				isInsideString = !isInsideString;
			}
		}

		if (isInsideString) {
			continue;
		}

		if (!isInsideComment && currentCharacter + nextCharacter === '//') {
			// Enter single-line comment
			buffer += jsonString.slice(offset, index);
			offset = index;
			isInsideComment = singleComment;
			index++;
		} else if (isInsideComment === singleComment && currentCharacter + nextCharacter === '\r\n') {
			// Exit single-line comment via \r\n
			index++;
			isInsideComment = false;
			buffer += strip(jsonString, offset, index);
			offset = index;
			continue;
		} else if (isInsideComment === singleComment && currentCharacter === '\n') {
			// Exit single-line comment via \n
			isInsideComment = false;
			buffer += strip(jsonString, offset, index);
			offset = index;
		} else if (!isInsideComment && currentCharacter + nextCharacter === '/*') {
			// Enter multiline comment
			buffer += jsonString.slice(offset, index);
			offset = index;
			isInsideComment = multiComment;
			index++;
			continue;
		} else if (isInsideComment === multiComment && currentCharacter + nextCharacter === '*/') {
			// Exit multiline comment
			index++;
			isInsideComment = false;
			buffer += strip(jsonString, offset, index + 1);
			offset = index + 1;
			continue;
		} else if (trailingCommas && !isInsideComment) {
			if (commaIndex !== -1) {
				if (currentCharacter === '}' || currentCharacter === ']') {
					// Strip trailing comma
					buffer += jsonString.slice(offset, index);
					result += strip(buffer, 0, 1) + buffer.slice(1);
					buffer = '';
					offset = index;
					commaIndex = -1;
				} else if (currentCharacter !== ' ' && currentCharacter !== '\t' && currentCharacter !== '\r' && currentCharacter !== '\n') {
					// Hit non-whitespace following a comma; comma is not trailing
					buffer += jsonString.slice(offset, index);
					offset = index;
					commaIndex = -1;
				}
			} else if (currentCharacter === ',') {
				// Flush buffer prior to this point, and save new comma index
				result += buffer + jsonString.slice(offset, index);
				buffer = '';
				offset = index;
				commaIndex = index;
			}
		}
	}

	const remaining = (isInsideComment === singleComment)
		? strip(jsonString, offset)
		: jsonString.slice(offset);

	return result + buffer + remaining;
}

;// CONCATENATED MODULE: ./packages/core/src/context/symbols/modules/node.ts




const EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.mts', '.cts', '.mjs', '.cjs', '.d.ts'];
const COMPILED = /\.(d\.[cm]?ts|[cm]?jsx?)$/;
const BUILD_FOLDER = /^(\.\/)?(dist|build|lib|out|esm|cjs)(\/(esm|cjs|es|types|src))?\//;
function objectIn(value) {
    return typeof value === 'object' && value !== null ? value : {};
}
/** Every string in a value, such as the files under all conditions of an export. */
function stringsIn(value) {
    return typeof value === 'string' ? [value] : Object.values(objectIn(value)).flatMap(stringsIn);
}
/** A broken manifest says nothing. */
function readJson(path, project) {
    const text = project.text(path) ?? '';
    return project.memo(`json ${path}`, () => {
        try {
            return objectIn(JSON.parse(path.endsWith('package.json') ? text : stripJsonComments(text, { trailingCommas: true })));
        }
        catch {
            return {};
        }
    });
}
function probe(bases, project) {
    for (const written of bases) {
        const base = external_node_path_.posix.normalize(written).replace(/\/$/, '');
        if (project.has(base))
            return base;
        for (const stem of [base.replace(COMPILED, ''), external_node_path_.posix.join(base, 'index')]) {
            const extension = EXTENSIONS.find((ending) => project.has(stem + ending));
            if (extension)
                return stem + extension;
        }
    }
    return null;
}
/** Looks a specifier up in a map whose keys may hold one `*`. The longest key comes first. */
function mapped(map, specifier) {
    const entries = Object.entries(objectIn(map)).sort(([a], [b]) => b.length - a.length);
    return entries.flatMap(([key, targets]) => {
        const [prefix = '', suffix] = key.split('*');
        if (suffix === undefined)
            return key === specifier ? stringsIn(targets) : [];
        if (!specifier.startsWith(prefix) || !specifier.endsWith(suffix))
            return [];
        const middle = specifier.slice(prefix.length, specifier.length - suffix.length);
        return stringsIn(targets).map((target) => target.replace('*', () => middle));
    });
}
/** A config, then those that it extends or refers to. */
function configChain(path, project, chain = []) {
    if (!project.has(path) || chain.includes(path))
        return chain;
    chain.push(path);
    const config = readJson(path, project);
    const others = stringsIn([config.extends, config.references])
        .map((other) => external_node_path_.posix.join(external_node_path_.posix.dirname(path), other))
        .map((base) => (base.endsWith('.json') ? base : `${base}.json`));
    project.need(others);
    for (const other of others)
        configChain(other, project, chain);
    return chain;
}
function compilerOptionsOf(from, project) {
    const configs = (0,symbols_paths/* foldersAbove */.Zv)(from)
        .flatMap((folder) => ['tsconfig.json', 'jsconfig.json'].map((name) => external_node_path_.posix.join(folder, name)))
        .filter((path) => project.has(path));
    project.need(configs);
    return configs
        .flatMap((path) => configChain(path, project))
        .map((path) => ({
        folder: external_node_path_.posix.dirname(path),
        options: objectIn(readJson(path, project).compilerOptions),
    }));
}
function fromCompilerOptions(specifier, from, project) {
    const chain = project.memo(`compiler options ${external_node_path_.posix.dirname(from)}`, () => compilerOptionsOf(from, project));
    const baseUrls = chain.map(({ folder, options }) => stringsIn(options.baseUrl).map((url) => external_node_path_.posix.join(folder, url)));
    const aliased = chain.flatMap(({ folder, options }, index) => mapped(options.paths, specifier).flatMap((target) => [...(baseUrls[index] ?? []), folder, ...baseUrls.flat()].map((base) => external_node_path_.posix.join(base, target))));
    return [...aliased, ...baseUrls.flat().map((base) => external_node_path_.posix.join(base, specifier))];
}
/** A manifest names built files, which are rarely committed, so their sources come first. */
function sourcesOf(targets, folder) {
    return [...targets.map((target) => target.replace(BUILD_FOLDER, 'src/')), ...targets].map((target) => external_node_path_.posix.join(folder, target));
}
function inPackage(folder, subpath, project) {
    const manifest = readJson(external_node_path_.posix.join(folder, 'package.json'), project);
    const exported = mapped(manifest.exports, `.${subpath}`);
    const entries = subpath
        ? []
        : stringsIn([manifest.source, manifest.module, manifest.main, manifest.exports]);
    return sourcesOf([...exported, ...entries, `src${subpath}`, `.${subpath}`], folder);
}
function fromPackages(specifier, from, project) {
    const own = (0,symbols_paths/* foldersAbove */.Zv)(from).find((folder) => project.has(external_node_path_.posix.join(folder, 'package.json'))) ?? '.';
    if (specifier.startsWith('#')) {
        return sourcesOf(mapped(readJson(external_node_path_.posix.join(own, 'package.json'), project).imports, specifier), own);
    }
    // Bundlers define these aliases in code, nearly always as the package's sources.
    if (/^[@~]\//.test(specifier))
        return sourcesOf([`src${specifier.slice(1)}`, specifier.slice(2)], own);
    const [, name = '', subpath = ''] = /^((?:@[^/]+\/)?[^/]+)(.*)/.exec(specifier) ?? [];
    const packages = packageFolders(project, 'package.json', (_, path) => stringsIn(readJson(path, project).name)[0]);
    const folder = packages.get(name);
    return folder ? inPackage(folder, subpath, project) : [];
}
function locateNodeModule(specifier, from, project) {
    if (specifier.startsWith('node:'))
        return null;
    if (specifier.startsWith('.')) {
        const base = external_node_path_.posix.join(external_node_path_.posix.dirname(from), specifier);
        const isPackage = project.has(external_node_path_.posix.join(base, 'package.json'));
        return probe([base], project) ?? (isPackage ? probe(inPackage(base, '', project), project) : null);
    }
    return (probe(fromCompilerOptions(specifier, from, project), project) ??
        probe(fromPackages(specifier, from, project), project));
}

;// CONCATENATED MODULE: ./packages/core/src/context/symbols/modules/python.ts



/** The folders that hold Python files at any depth, by name. Each may be a package, with or without `__init__.py`. */
function packagesByName(project) {
    return project.memo('python packages', () => {
        const folders = new Set();
        for (const paths of project.folders().values()) {
            const file = paths.find((path) => path.endsWith('.py'));
            for (const folder of file ? (0,symbols_paths/* foldersAbove */.Zv)(file) : [])
                folders.add(folder);
        }
        return (0,group_by/* groupBy */.$)(folders, (folder) => external_node_path_.posix.basename(folder));
    });
}
function moduleAt(base, project) {
    const init = external_node_path_.posix.join(base, '__init__.py');
    const file = [init, `${base}.py`, `${base}.pyi`].find((path) => project.has(path));
    return file ?? (packagesByName(project).get(external_node_path_.posix.basename(base))?.includes(base) ? init : null);
}
function pythonSubmodule(parent, name, project) {
    if (external_node_path_.posix.basename(parent) !== '__init__.py')
        return null;
    return moduleAt(external_node_path_.posix.join(external_node_path_.posix.dirname(parent), name), project);
}
function locatePythonModule(specifier, from, project) {
    const dots = specifier.length - specifier.replace(/^\.+/, '').length;
    const parts = specifier.slice(dots).split('.');
    if (dots > 0)
        return moduleAt(external_node_path_.posix.join(from, '../'.repeat(dots), ...parts, '.').replace(/\/$/, ''), project);
    const [top = ''] = parts;
    const above = (0,symbols_paths/* foldersAbove */.Zv)(from);
    const tops = [...(packagesByName(project).get(top) ?? []), ...project.withStem(top)];
    // The search path is not known. It holds no package, and is above the file, a usual name or a package's parent.
    const roots = tops
        .map((path) => ({ root: external_node_path_.posix.dirname(path), isPackage: project.has(`${path}/__init__.py`) }))
        .filter(({ root }) => root === '.' || !project.has(`${root}/__init__.py`))
        .filter(({ root, isPackage }) => isPackage || above.includes(root) || /(^|\/)(src|lib)$/.test(root))
        .map(({ root }) => root);
    const found = roots.flatMap((root) => moduleAt(external_node_path_.posix.join(root, ...parts), project) ?? []);
    return (0,symbols_paths/* nearestFirst */.F8)(found, from)[0] ?? null;
}

;// CONCATENATED MODULE: ./packages/core/src/context/symbols/modules/rust.ts



const CRATE_ROOT = /(^|\/)(lib|main|build|(tests|examples|benches|bin)\/[^/]+)\.rs$/;
function first(paths, project) {
    return paths.map((path) => external_node_path_.posix.normalize(path)).find((path) => project.has(path)) ?? null;
}
function crateRoot(from, project) {
    if (/(^|\/)(lib|main)\.rs$/.test(from))
        return from;
    const roots = (0,symbols_paths/* foldersAbove */.Zv)(from).flatMap((folder) => [`${folder}/lib.rs`, `${folder}/main.rs`]);
    return first(roots, project) ?? from;
}
function rustSubmodule(parent, name, project) {
    const isFolderModule = external_node_path_.posix.basename(parent) === 'mod.rs';
    const beside = external_node_path_.posix.dirname(parent);
    if (name === 'super') {
        const folder = isFolderModule ? external_node_path_.posix.dirname(beside) : beside;
        return first([`${folder}.rs`, `${folder}/mod.rs`, `${folder}/lib.rs`, `${folder}/main.rs`], project);
    }
    const folders = [
        parent.slice(0, -'.rs'.length),
        ...(isFolderModule || CRATE_ROOT.test(parent) ? [beside] : []),
    ];
    return first(folders.flatMap((folder) => [`${folder}/${name}.rs`, `${folder}/${name}/mod.rs`]), project);
}
function crateName(manifest) {
    const name = /^\[lib\][^[]*?^name\s*=\s*"([^"]+)"/m.exec(manifest) ?? /^name\s*=\s*"([^"]+)"/m.exec(manifest);
    return name?.[1]?.replaceAll('-', '_');
}
/** What the first part of a path stands for. */
function locateRustModule(name, from, project) {
    if (name === 'self')
        return from;
    if (name === 'crate')
        return crateRoot(from, project);
    const submodule = rustSubmodule(from, name, project);
    if (submodule)
        return submodule;
    const crates = packageFolders(project, 'Cargo.toml', crateName);
    const folder = crates.get(name);
    return folder ? first([`${folder}/src/lib.rs`, `${folder}/lib.rs`], project) : null;
}

;// CONCATENATED MODULE: ./packages/core/src/context/symbols/modules/locate.ts






/** A path beside the file, or else on a search path that only the build knows: the nearest that ends so. */
function locateFile(specifier, from, project) {
    const beside = external_node_path_.posix.join(external_node_path_.posix.dirname(from), specifier);
    if (project.has(beside))
        return beside;
    const matches = project.withStem((0,symbols_paths/* stemOf */.Vc)(specifier)).filter((path) => `/${path}`.endsWith(`/${specifier}`));
    return (0,symbols_paths/* nearestFirst */.F8)(matches, from)[0] ?? null;
}
const LOCATORS = {
    javascript: locateNodeModule,
    python: locatePythonModule,
    go: locateGoPackage,
    rust: locateRustModule,
    c: locateFile,
    php: locateFile,
    ruby: (specifier, from, project) => locateFile(specifier.replace(/(\.rb)?$/, '.rb'), from, project),
};
/** Rust's `super` in a module that is written inside a file is that file. */
function isInInlineModule(text, position) {
    const before = text.slice(0, position);
    return /^(pub\S* )?mod \w+\s*\{/m.test(before.slice(before.lastIndexOf('\n}') + 1));
}
function locateModule(specifier, from, position, project) {
    const { path, language, text } = from;
    if (language.family === 'rust' && specifier === 'super' && isInInlineModule(text, position))
        return path;
    const locate = LOCATORS[language.family];
    const origin = language.family === 'rust' ? path : external_node_path_.posix.dirname(path);
    const key = `module ${language.family} ${origin}\0${specifier}`;
    return locate ? project.memo(key, () => locate(specifier, path, project)) : null;
}
/** The module that a module holds under a name, where modules nest as files do. */
function locateSubmodule(parent, name, project) {
    if (parent.endsWith('.rs'))
        return rustSubmodule(parent, name, project);
    return parent.endsWith('.py') ? pythonSubmodule(parent, name, project) : null;
}

;// CONCATENATED MODULE: ./packages/core/src/context/symbols/catalog.ts








/** Of the files whose name or text suggests that they declare a name, so many of the nearest are read. */
const MAX_GUESSED_FILES = 8;
/** Finds declarations by name where no import says which file holds them, without an index of the repository. */
class Catalog {
    project;
    mentions;
    changed;
    constructor(project, mentions, 
    /** Those of the changed files, which are parsed anyway. */
    changed) {
        this.project = project;
        this.mentions = mentions;
        this.changed = (0,group_by/* groupBy */.$)(changed, ({ name }) => name);
    }
    inChangedFiles(name) {
        return this.changed.get(name) ?? [];
    }
    /**
     * The first declaration of the name that fits: in the file itself, in the changed files, or where the
     * language's customs put it. `homes` are the Go folders or the types that may hold it.
     */
    find(name, from, homes, fits) {
        const own = from.named(name).find(fits);
        if (own)
            return own;
        const isVisible = (found) => found.source.language.family === from.language.family &&
            fits(found) &&
            (found.container !== null || (0,definitions/* isDefinition */.gN)(found)) &&
            (from.language.family !== 'c' || this.reaches(from, found));
        const changed = this.inChangedFiles(name).filter(isVisible);
        if (changed.length > 0) {
            const [nearest] = (0,symbols_paths/* nearestFirst */.F8)(changed.map(({ source }) => source.path), from.path);
            return changed.find(({ source }) => source.path === nearest) ?? null;
        }
        for (const source of this.likelyFiles(name, from, homes)) {
            const found = source.named(name).find(isVisible);
            if (found)
                return found;
        }
        return null;
    }
    /** The namespaces that C# opens for a whole project. Which project a file is in is left aside. */
    globalUsings({ language }) {
        if (language.family !== 'csharp')
            return [];
        return this.project.memo('global usings', () => this.mentions
            .of('global')
            .flatMap(({ text }) => /\bglobal using (?:static )?([\w.]+);/.exec(text)?.[1] ?? []));
    }
    /** Whether two declarations are of one thing: overloads, a prototype and its body, or two versions. */
    isSame(a, b) {
        if (a.name !== b.name || a.container !== b.container)
            return false;
        if ((a.kind === 'constructor') !== (b.kind === 'constructor'))
            return false;
        const [first, second] = [(0,declarations/* qualifiedName */.OL)(a), (0,declarations/* qualifiedName */.OL)(b)];
        const { language, path } = a.source;
        if (path === b.source.path || language.family !== 'c') {
            return first === second && (path === b.source.path || language.namesLiveIn === 'namespace');
        }
        // After `using namespace`, a method's body leaves its namespace out.
        const isShortened = a.container !== null && (first.endsWith(`.${second}`) || second.endsWith(`.${first}`));
        if (first !== second && !isShortened)
            return false;
        const isPrototype = a.body === null && /\.c\w*$/.test(path) && (0,definitions/* isExported */.g4)(a) && (0,definitions/* isExported */.g4)(b);
        return isPrototype || this.includes(a.source).has(b.source.path) || this.includes(b.source).has(path);
    }
    /** Whether a C file can see a declaration: it includes its file, or a header that this file implements. */
    reaches(from, found) {
        const included = this.includes(from);
        const { source, name } = found;
        if (source.path === from.path || included.has(source.path))
            return true;
        if (!(0,definitions/* isExported */.g4)(found) || /\.h\w*$/.test(source.path))
            return false;
        const naming = [...included].filter((path) => this.declares(path, name));
        return naming.length === 0 || naming.some((path) => this.includes(source).has(path));
    }
    declares(path, name) {
        return (this.project.source(path)?.named(name).length ?? 0) > 0;
    }
    /** Every file of the repository that a C file includes, however indirectly. */
    includes(from) {
        const { project } = this;
        const direct = (source) => source?.imports.flatMap(({ module }) => (module && locateModule(module, source, 0, project)) || []) ??
            [];
        return project.memo(`includes ${from.path}`, () => {
            const included = new Set();
            for (let level = direct(from); level.length > 0;) {
                const fresh = [...new Set(level)].filter((path) => !included.has(path));
                project.need(fresh);
                for (const path of fresh)
                    included.add(path);
                level = fresh.flatMap((path) => direct(project.source(path)));
            }
            return included;
        });
    }
    likelyFiles(name, from, homes) {
        const { project } = this;
        const { family, namesLiveIn } = from.language;
        if (namesLiveIn === 'file')
            return [];
        const read = (paths, declaring) => {
            const related = paths.filter((path) => (0,languages/* languageOf */.eX)(path)?.family === family);
            project.need(related);
            return related
                .flatMap((path) => project.source(path) ?? [])
                .filter(({ text }) => declaring?.test(text) ?? true);
        };
        const word = searchWord(name);
        if (family === 'go') {
            const folders = homes.filter((home) => home.endsWith('/'));
            return project.memo(`go files ${folders} ${name}`, () => read(folders.flatMap((folder) => project.inFolder(external_node_path_.posix.dirname(`${folder}file`))), new RegExp(`^(func (\\(.*?\\) )?|type |var |const )${word}\\b|^\\t${word} +(=|struct|interface)`, 'm')));
        }
        if (family === 'c') {
            return read([...this.includes(from)], new RegExp(`\\b(class|struct|using)\\b[^;(\\n]* ${word}\\b|} *${word};`));
        }
        const guessed = [name, ...homes].flatMap((stem) => [
            ...project.withStem(stem).filter((path) => family === 'ruby' || (0,symbols_paths/* stemOf */.Vc)(path) === stem),
            ...this.mentions.declaring(stem),
        ]);
        return read((0,symbols_paths/* nearestFirst */.F8)(new Set(guessed), from.path).slice(0, MAX_GUESSED_FILES));
    }
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./packages/core/src/context/syntax/parser.ts + 1 modules
var parser = __webpack_require__(4557);
;// CONCATENATED MODULE: ./packages/core/src/context/symbols/changed-files.ts








/** Grammars trip over macros and new syntax, and recover. Beyond this share of errors, the tree is no guide. */
const MAX_ERROR_SHARE = 0.3;
/** The trees of a change stay in memory, at some 30 bytes a character. */
const MAX_PARSED_CHANGE = 24_000_000;
function isBroken({ root, text, language }) {
    if (root === null)
        return true;
    if (!root.hasError)
        return false;
    let [length, end] = [0, 0];
    for (const error of root.descendantsOfType('ERROR')) {
        if (error.startIndex < end)
            continue;
        end = error.endIndex;
        length += end - error.startIndex;
        // One stray macro can put a whole header into an error, with its declarations intact.
        const intact = language.blocks.includes('ERROR')
            ? error.namedChildren.filter((child) => !child.hasError)
            : [];
        for (const child of intact)
            if (child.childCount > 0 || child.isExtra)
                length -= child.endIndex - child.startIndex;
    }
    return length > text.length * MAX_ERROR_SHARE;
}
function versionOf(source) {
    return (source && { text: source.text, definitions: source.declarations.filter(definitions/* isDefinition */.gN).map(definitions/* toDefinition */.DF) });
}
function unreadable(blobs) {
    if (blobs.some((blob) => blob && blob.length > parser/* MAX_PARSED_LENGTH */.iy))
        return 'larger than 1 MB';
    return blobs.some((blob) => blob && !(0,external_node_buffer_.isUtf8)(blob)) ? 'not UTF-8' : null;
}
function withoutTree(file, unparsed, texts = [], isCode = false) {
    const [before = null, after = null] = texts;
    const version = (text) => text === null ? null : { text, definitions: [] };
    const language = (0,languages/* languageOf */.eX)(file.path)?.name ?? null;
    const symbols = isCode ? guessChangedSymbols(file.path, before, after) : [];
    return {
        analyzed: {
            file,
            language,
            unparsed,
            before: version(before),
            after: version(after),
            cosmetic: false,
            importers: [],
        },
        targets: symbols.map((symbol) => ({ symbol, declarations: [], unchanged: [] })),
        source: null,
        oldSource: null,
    };
}
async function parseFile(file, texts, isCode) {
    const language = (0,languages/* languageOf */.eX)(file.path);
    if (language === null)
        return withoutTree(file, 'no grammar for its language', texts, isCode);
    const parse = await (0,parser/* parserFor */.D9)(language);
    const [oldText = null, newText = null] = texts;
    const after = newText === null ? null : new source/* Source */.k(file.path, newText, language, parse);
    const before = oldText === null
        ? null
        : (after?.earlier(oldText, file.hunks) ?? new source/* Source */.k(file.path, oldText, language, parse));
    if ([before, after].some((source) => source && isBroken(source))) {
        before?.dispose();
        after?.dispose();
        return withoutTree(file, 'it does not parse', texts, true);
    }
    const targets = changedSymbols(file.path, before, after);
    const [was, is] = [before, after].map((source) => source?.root && { text: source.text, node: source.root });
    const cosmetic = targets.length === 0 && !!was && !!is && isSameCode(was, is, language);
    const versions = { before: versionOf(before), after: versionOf(after) };
    const isOldNeeded = targets.some(({ symbol }) => symbol.change === 'removed');
    if (!isOldNeeded)
        before?.dispose();
    return {
        analyzed: { file, language: language.name, unparsed: null, ...versions, cosmetic, importers: [] },
        targets,
        source: after,
        oldSource: isOldNeeded ? before : null,
    };
}
/** Reads both versions of every changed file, and finds the symbols that differ. */
async function readChangedFiles(git, files, classify) {
    const skipped = files.map(({ content, path }) => content === 'text' ? (classify(path).generated ? 'generated or vendored' : null) : `a ${content}`);
    const wanted = files.filter((_, index) => !skipped[index]);
    const ids = [...new Set(wanted.flatMap(({ oldBlob, newBlob }) => [oldBlob ?? [], newBlob ?? []].flat()))];
    const grammars = wanted.flatMap(({ path }) => (0,languages/* languageOf */.eX)(path) ?? []).map(parser/* parserFor */.D9);
    const [contents] = await Promise.all([git.blobs(ids), ...grammars]);
    const blobs = new Map(ids.map((id, index) => [id, contents[index] ?? null]));
    const decoder = new TextDecoder();
    const read = [];
    let parsed = 0;
    for (const [index, file] of files.entries()) {
        const versions = [file.oldBlob, file.newBlob].map((id) => blobs.get(id ?? '') ?? null);
        const reason = skipped[index] ?? unreadable(versions);
        const texts = reason ? [] : versions.map((blob) => blob && decoder.decode(blob));
        const { source, test } = classify(file.path);
        if (reason)
            read.push(withoutTree(file, reason));
        else if (parsed > MAX_PARSED_CHANGE)
            read.push(withoutTree(file, 'the change is too large to parse in full', texts));
        else
            read.push(await parseFile(file, texts, source || test));
        const last = read.at(-1);
        parsed += (last?.source?.text.length ?? 0) + (last?.oldSource?.text.length ?? 0);
    }
    return read;
}

;// CONCATENATED MODULE: ./packages/core/src/context/symbols/guesses.ts





/** Methods that the standard libraries have too, without case and underscores. */
const STANDARD_METHODS = new Set(`add all any append apply asref asstr at begin bind build call cancel catch clear clone close cmp collect
  compareto concat contains copy count create data decode default delete dispose drop each empty encode end entries
  eq equals err error every exec execute exists extend fetch filter find first flush fmt foreach format from get
  gethashcode has hash hashcode include includes index indexof insert inspect into invoke isempty items iter join
  json key keys kind last len length load lock log map match matches max merge message min name new next off on
  once open path pop print push put read reduce reject release remove replace reset resolve reverse run search
  seek select send set size slice some sort split start status stop string strip sum take test text then toa toarray
  toh tojson tolist tos tostring trim type unlock unwrap update value values wait write`.split(/\s+/));
/** Whether an expression is named like the type, as `repo`, `userRepository` or `ur` is like `UserRepository`. */
function isNamedLike(object, type) {
    const name = /(\w+)(?:\(\))?[!?]?$/.exec(object?.text.slice(-60) ?? '')?.[1] ?? '';
    const [words, typeWords] = [wordsOf(name).filter((word) => !/\d/.test(word)), wordsOf(type)];
    const last = words.at(-1) ?? '';
    if (words.length === 0)
        return false;
    if (words.length === 1 && last === typeWords.map((word) => word[0]).join(''))
        return true;
    return last.length > 2 && (typeWords.at(-1) ?? '').startsWith(last);
}
/** Decides whether a method on a receiver of unknown type is likely a given one. */
class Guesses {
    mentions;
    project;
    rivalled = new Map();
    constructor(mentions, project) {
        this.mentions = mentions;
        this.project = project;
    }
    /** `isRemote` when the receiver came out of a library, and so is seldom one of the repository's own. */
    isLikely(method, object, from, isRemote) {
        const { container, name } = method;
        const isNear = this.isNear(method, from);
        if (container && isNamedLike(object, container) && (!isRemote || isNear))
            return true;
        if (STANDARD_METHODS.has(searchWord(name).replaceAll('_', '').toLowerCase()))
            return false;
        if (this.hasRival(method))
            return isNear && !isRemote;
        return isNear || !isRemote || wordsOf(name).length > 1;
    }
    /** Whether another file seems to define the same name. */
    hasRival(method) {
        const word = searchWord(method.name);
        const { path } = method.source;
        const hasRival = this.rivalled.get(method) ??
            this.mentions
                .of(word)
                .some((hit) => (0,symbols_paths/* stemOf */.Vc)(hit.path) !== (0,symbols_paths/* stemOf */.Vc)(path) && guessDefinition(hit)?.name === word);
        this.rivalled.set(method, hasRival);
        return hasRival;
    }
    isNear({ source, container }, from) {
        if (source.path === from.path || this.mentions.filesWith(container ?? '').has(from.path))
            return true;
        if (from.language.family === 'go')
            return external_node_path_.posix.dirname(source.path) === external_node_path_.posix.dirname(from.path);
        return from.imports.some(({ module, start }) => {
            const path = module && locateModule(module, from, start, this.project);
            if (!path)
                return false;
            // The entry point of a folder stands for the files beside it.
            return (0,symbols_paths/* standsForFolder */.Z1)(path)
                ? external_node_path_.posix.dirname(path) === external_node_path_.posix.dirname(source.path)
                : (0,symbols_paths/* stemOf */.Vc)(path) === (0,symbols_paths/* stemOf */.Vc)(source.path);
        });
    }
}

;// CONCATENATED MODULE: ./packages/core/src/context/symbols/importers.ts








const MAX_IMPORTER_FILES = 400;
/** An import, or a line of one that holds nothing but names or a path. */
const IMPORT_LINE = /\b(import|from|require\w*|include\w*|autoload|use|mod)\b|^\s*([\w.]+ )?"[^"]*"\s*$|^[\s\w:,{}]*$/;
/** The words by which an import names a file, under its new or its old path. */
function moduleWords({ path, oldPath }) {
    return (oldPath ? [path, oldPath] : [path]).flatMap(wordsOfPath);
}
function wordsOfPath(path) {
    const language = (0,languages/* languageOf */.eX)(path);
    const stem = (0,symbols_paths/* stemOf */.Vc)(path);
    const folder = external_node_path_.posix.basename(external_node_path_.posix.dirname(path).replace(/(^|\/)src$/, ''));
    if (language === null)
        return [];
    if (language.family === 'go')
        return [searchWord(folder)];
    const names = (0,symbols_paths/* standsForFolder */.Z1)(path) ? [folder, ...(stem === 'index' ? [stem] : [])] : [stem];
    return names.map(searchWord);
}
/** The innermost module that an import leads to. */
function moduleOf(entry, from, project) {
    let path = entry.module ? locateModule(entry.module, from, entry.start, project) : null;
    for (const name of entry.names) {
        const inner = path && locateSubmodule(path, name, project);
        if (!inner)
            break;
        path = inner;
    }
    return path;
}
/** Resolving a package's name reads every manifest in the repository, so only imports that name such a file are followed. */
function mustBeNamed(path) {
    return (0,languages/* languageOf */.eX)(path)?.family === 'javascript' && !(0,symbols_paths/* standsForFolder */.Z1)(path);
}
/** Whether a line quotes a path to the file. Most that hold its name do not, and their files need not be read. */
function quotesPathTo({ analyzed: { file } }, { path, text }, project) {
    const language = (0,languages/* languageOf */.eX)(path);
    const words = moduleWords(file);
    return text
        .split(/['"]/)
        .slice(1, -1)
        .some((quoted) => {
        if (!language || !words.some((word) => quoted.includes(word)))
            return false;
        const found = locateModule(quoted, { path, language, text }, 0, project);
        return found !== null && (found === file.path || found === file.oldPath);
    });
}
function imports(from, { analyzed, source, oldSource }, project) {
    const { path, oldPath } = analyzed.file;
    const stem = searchWord((0,symbols_paths/* stemOf */.Vc)(path));
    const declared = (source ?? oldSource)?.declarations.filter((one) => one.container === null && (0,definitions/* isDefinition */.gN)(one)) ?? [];
    const usesAny = () => declared.some(({ name }) => positionsOf(name, from.text).length > 0);
    const words = mustBeNamed(path) ? moduleWords(analyzed.file) : null;
    return from.imports.some((entry) => {
        if (words && !words.some((word) => entry.module?.includes(word)))
            return false;
        if (entry.module !== '') {
            const found = moduleOf(entry, from, project);
            return (found === path || (found && found === oldPath) || (found === `${external_node_path_.posix.dirname(path)}/` && usesAny()));
        }
        const imported = `${entry.names.join('.')}.`;
        const opens = entry.local === '*' && positionsOf(stem, from.text).length > 0;
        return declared.some((one) => imported.startsWith(`${(0,declarations/* qualifiedName */.OL)(one)}.`) || (opens && imported === `${one.scope.join('.')}.`));
    });
}
/** Loading such a file fails even where nothing in it uses the name, as in an index that only passes it on. */
async function findStaleImports(symbols, importers, project) {
    const pairs = symbols
        .filter(({ change, container, via }) => change === 'removed' && container === null && via === 'syntax')
        .flatMap((symbol) => (importers.get(symbol.path) ?? []).map((path) => ({ symbol, path })));
    const stale = [];
    await project.settle(pairs, ({ symbol, path }) => {
        const from = project.source(path);
        const entry = from?.imports.find((one) => one.names.at(-1) === symbol.name && moduleOf(one, from, project) === symbol.path);
        if (!from || !entry)
            return;
        const [offset = 0] = positionsOf(symbol.name, from.text.slice(entry.start, entry.end));
        const line = from.lineAt(entry.start + offset);
        stale.push({ symbol, path, line, text: from.lines(line).trim() });
    });
    return stale;
}
/** The files that import each changed file, and the changed files for which too many might. */
async function findImporters(files, mentions, project) {
    const cut = [];
    const pairs = files.flatMap((file) => {
        const { path } = file.analyzed.file;
        const family = (0,languages/* languageOf */.eX)(path)?.family;
        const hits = moduleWords(file.analyzed.file).flatMap((word) => mentions.of(word));
        // A C# file opens a namespace, and names the type only where it uses it.
        const naming = hits.filter(({ text }) => family === 'csharp' || family === 'java' || IMPORT_LINE.test(text));
        const paths = [...new Set(naming.map((hit) => hit.path))].filter((other) => other !== path && (0,languages/* languageOf */.eX)(other)?.family === family);
        if (paths.length > MAX_IMPORTER_FILES)
            cut.push(path);
        const hitsIn = (0,group_by/* groupBy */.$)(hits, (hit) => hit.path);
        return (0,symbols_paths/* nearestFirst */.F8)(paths, path)
            .slice(0, MAX_IMPORTER_FILES)
            .map((other) => ({ file, other, lines: hitsIn.get(other) ?? [] }));
    });
    const importers = new Map();
    await project.settle(pairs, ({ file, other, lines }) => {
        const { path } = file.analyzed.file;
        if (mustBeNamed(path) && !lines.some((line) => quotesPathTo(file, line, project)))
            return;
        const from = project.source(other);
        if (from && imports(from, file, project))
            (0,group_by/* append */.B)(importers, path, other);
    });
    return { importers, cut };
}

;// CONCATENATED MODULE: ./packages/core/src/context/symbols/namesakes.ts




/** Namesakes are sought for so many new functions. */
const MAX_NEW_FUNCTIONS = 100;
const MAX_NAMESAKES = 3;
/** Verbs that stand for each other in names. */
const SYNONYMS = [
    ['get', 'fetch', 'load', 'read', 'find'],
    ['create', 'make', 'build', 'new'],
    ['remove', 'delete', 'drop'],
    ['check', 'validate', 'verify', 'is'],
    ['compute', 'calculate', 'calc'],
    ['format', 'render', 'to'],
    ['save', 'store', 'write'],
    ['parse', 'decode'],
    ['normalize', 'sanitize', 'clean'],
];
/** The name itself, in reverse, with another verb or with a word less, in the case style that it has. */
function likeNames(name) {
    const words = wordsOf(name);
    const [verb = '', ...rest] = words;
    const verbs = rest.length > 0 ? (SYNONYMS.find((group) => group.includes(verb)) ?? []) : [];
    const shortened = words.length > 2 ? words.map((_, index) => words.toSpliced(index, 1)) : [];
    const variants = [words, ...verbs.map((other) => [other, ...rest]), ...shortened];
    if (words.length === 2)
        variants.push(words.toReversed());
    const capitalise = (word) => word.charAt(0).toUpperCase() + word.slice(1);
    const write = (parts) => /[a-z]_/.test(name)
        ? parts.join('_')
        : parts.map((part, index) => (index > 0 || /^[A-Z]/.test(name) ? capitalise(part) : part)).join('');
    return [...new Set([name, ...variants.map(write)])].filter((variant) => /^\w+$/.test(variant));
}
/** Whether a symbol is new and might repeat a helper. Methods of one word, such as `run`, repeat by design. */
function isNewFunction({ change, after, name, via }) {
    const kind = after[0]?.kind;
    const isHelper = (kind === 'function' && name !== 'main') || (kind === 'method' && wordsOf(name).length > 1);
    return change === 'added' && via === 'syntax' && isHelper;
}
function seemsToDefine(name) {
    const typed = String.raw `^\s*(?!return|await|new|else|throw|yield)(?:[\w<>[\],.?:*&]+\s+)+[*&]?(?:\w+::)?${name}\s*[(<]`;
    return new RegExp(String.raw `\b(?:const|let|def|func)\b[^=]*\b${name}\b|${typed}|^\s*${name}\(.*\{$`);
}
async function findNamesakes(functions, all, mentions, project, classify) {
    const added = new Set(all.filter(({ change }) => change === 'added').map(({ path, name }) => `${path} ${name}`));
    const found = new Map();
    await project.settle(functions, (symbol) => {
        const family = (0,languages/* languageOf */.eX)(symbol.path)?.family;
        const places = likeNames(symbol.name).flatMap((name) => {
            const defining = seemsToDefine(name);
            const paths = mentions
                .of(name)
                .filter(({ path, text }) => (0,languages/* languageOf */.eX)(path)?.family === family && defining.test(text.slice(0, 300)))
                .map(({ path }) => path)
                .filter((path) => !classify(path).test && !added.has(`${path} ${name}`));
            return (0,symbols_paths/* nearestFirst */.F8)(new Set(paths), symbol.path).map((path) => ({ name, path }));
        });
        const nearest = places.slice(0, MAX_NAMESAKES);
        project.need(nearest.map(({ path }) => path));
        const namesakes = nearest.flatMap(({ name, path }) => {
            const declaration = project
                .source(path)
                ?.named(name)
                .find(({ callable, body }) => callable && body);
            if (!declaration)
                return [];
            const definition = (0,definitions/* toDefinition */.DF)(declaration);
            return [
                { symbol, path, definition, code: declaration.source.lines(definition.line, definition.endLine) },
            ];
        });
        found.set(symbol, namesakes);
    });
    return functions.flatMap((symbol) => found.get(symbol) ?? []);
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./packages/core/src/context/symbols/project.ts







/** Thrown through a task that needs a file which is not in memory yet. */
const NOT_LOADED = Symbol('not loaded');
/** A name without case and separators, so that `UserStore` finds `user_store.rb`. */
function plain(name) {
    return name.replace(/[_-]/g, '').toLowerCase();
}
/**
 * The files at the head, read on demand. Following a name may lead to any file, and one git process a file
 * would be slow. So a task that asks for an unread file stops, and `settle` runs it again after reading what
 * all tasks asked for in one batch. The code that follows names thus stays synchronous and free of I/O.
 */
class Project {
    git;
    gone;
    blobs;
    texts = new Map();
    sources = new Map();
    batch;
    wanted = new Set();
    memos = new Map();
    waiting = new Set();
    constructor(git, files, 
    /** Paths that the change took away. Imports may still lead there. */
    gone) {
        this.git = git;
        this.gone = gone;
        this.blobs = new Map(files.map(({ path, blob }) => [path, blob]));
    }
    has(path) {
        return this.blobs.has(path) || this.gone.has(path);
    }
    /** The files whose name, up to its first dot, is like this one. */
    withStem(stem) {
        return this.grouped('stem', (path) => plain((0,symbols_paths/* stemOf */.Vc)(path))).get(plain(stem)) ?? [];
    }
    inFolder(folder) {
        return this.folders().get(folder) ?? [];
    }
    folders() {
        return this.grouped('folder', external_node_path_.posix.dirname);
    }
    /** Computes a value once. One that stopped for unread files is not tried again before they are read. */
    memo(key, compute) {
        if (this.waiting.has(key))
            throw NOT_LOADED;
        try {
            if (!this.memos.has(key))
                this.memos.set(key, compute());
        }
        catch (error) {
            if (error === NOT_LOADED)
                this.waiting.add(key);
            throw error;
        }
        return this.memos.get(key);
    }
    /** Takes over a file that is in memory already. */
    adopt(source) {
        this.texts.set(source.path, source.text);
        this.sources.set(source.path, source);
    }
    /** Stops the task until all these files are read. */
    need(paths) {
        const missing = [...paths].filter((path) => this.blobs.has(path) && !this.texts.has(path));
        for (const path of missing)
            this.wanted.add(path);
        if (missing.length > 0)
            throw NOT_LOADED;
    }
    text(path) {
        if (!this.texts.has(path))
            this.need([path]);
        return this.texts.get(path) ?? null;
    }
    source(path) {
        return this.text(path) === null ? null : (this.sources.get(path) ?? null);
    }
    /** Runs the task for each item, as often as it takes. A task must have no effect before it has all it needs. */
    async settle(items, task) {
        for (let pending = [...items]; pending.length > 0; await this.nextBatch()) {
            pending = pending.filter((item) => {
                try {
                    task(item);
                    return false;
                }
                catch (error) {
                    if (error === NOT_LOADED)
                        return true;
                    throw error;
                }
            });
        }
    }
    dispose() {
        for (const source of this.sources.values())
            source.dispose();
    }
    /** Searches that run side by side share their batches. */
    nextBatch() {
        if (this.wanted.size === 0)
            return this.batch;
        this.batch ??= (0,promises_.setImmediate)()
            .then(() => this.readWanted())
            .finally(() => {
            this.batch = undefined;
        });
        return this.batch;
    }
    async readWanted() {
        const paths = [...this.wanted].filter((path) => !this.texts.has(path));
        this.wanted.clear();
        const texts = await this.git.texts(paths.map((path) => this.blobs.get(path)));
        for (const [index, path] of paths.entries()) {
            const text = texts[index] ?? null;
            const language = (0,languages/* languageOf */.eX)(path);
            if (language && text !== null)
                this.adopt(new source/* Source */.k(path, text, language, await (0,parser/* parserFor */.D9)(language)));
            else
                this.texts.set(path, text);
        }
        this.waiting.clear();
    }
    grouped(name, keyOf) {
        return this.memo(`files by ${name}`, () => (0,group_by/* groupBy */.$)([...this.blobs.keys(), ...this.gone], keyOf));
    }
}

// EXTERNAL MODULE: ./packages/core/src/context/syntax/outline.ts
var outline = __webpack_require__(9519);
;// CONCATENATED MODULE: ./packages/core/src/context/syntax/locals.ts





const MEMBER_NAME = /^(property|private_property|field)_identifier$/;
/** The node that declares this name. Null when the name is a use. */
function binderOf(name, language) {
    let node = name.parent;
    while (node && (language.declarators?.[node.type] ?? language.patterns?.[node.type]))
        node = node.parent;
    const rule = node && language.declarations[node.type];
    if (!node || !rule || rule.kind === 'extension')
        return null;
    if (rule.requires && (0,syntax_select/* selectAll */.Ub)(node, rule.requires).length === 0)
        return null;
    const names = (0,syntax_select/* selectAll */.Ub)(node, rule.name ?? 'name').flatMap((part) => (0,declarations/* boundNames */.DL)(part, language));
    // In a Rust pattern, a capital begins a constant or a variant.
    if (language.family === 'rust' && rule.kind === 'parameter' && /^[A-Z]/.test(name.text))
        return null;
    return names.some(({ id }) => id === name.id) ? { node, rule } : null;
}
function scopeOf({ node, rule }, language) {
    let scope = rule.kind === 'parameter' ? node : node.parent;
    while (scope && !language.scopes.includes(scope.type))
        scope = scope.parent;
    return scope;
}
/** Finds the local names of one file. It looks only where the name is spelled, and never walks the tree. */
class Locals {
    source;
    bindings = new Map();
    constructor(source) {
        this.source = source;
    }
    /** The parameter, local variable or local definition that a name refers to. */
    find(use) {
        const position = use.startIndex;
        const { family } = this.source.language;
        const reachesBack = family === 'javascript' || family === 'python';
        let best;
        for (const binding of this.bindingsAround(use)) {
            if (position < binding.scopeStart || position >= binding.scopeEnd)
                continue;
            const isEarlier = binding.name.startIndex <= position;
            if (!isEarlier && !reachesBack && binding.rule.kind !== 'function')
                continue;
            if (family !== 'javascript' && this.isInitialiser(binding, position))
                continue;
            const isInner = !best || binding.scopeStart > best.scopeStart;
            if (isInner || (isEarlier && binding.scopeStart === best?.scopeStart))
                best = binding;
        }
        return best ? this.declare(best) : null;
    }
    isInitialiser({ node, rule, name }, position) {
        return rule.value !== undefined && position > name.startIndex && position < node.endIndex;
    }
    declare(binding) {
        if (binding.declaration === undefined) {
            // A scope of its own tells it from a definition of the same name.
            const place = { source: this.source, parent: null, scope: [`@${binding.name.startIndex}`] };
            const declared = (0,declarations/* declarationsOf */.RK)(binding.node, binding.rule, place);
            binding.declaration = declared.find(({ nameNode }) => nameNode.id === binding.name.id);
            if (binding.declaration)
                (0,outline/* readMembers */.mo)(binding.declaration);
        }
        return binding.declaration ?? null;
    }
    bindingsAround(use) {
        const { source } = this;
        const outer = source.declarationAt(use.startIndex);
        const statement = outer?.callable ? outer.node : (source.root?.childWithDescendant(use) ?? use);
        const spelled = use.text;
        const key = `${statement.id} ${spelled}`;
        let bindings = this.bindings.get(key);
        if (bindings === undefined) {
            const positions = positionsOf(searchWord(spelled), source.text, statement.startIndex, statement.endIndex);
            bindings = positions.flatMap((position) => this.bindingAt(position, spelled) ?? []);
            this.bindings.set(key, bindings);
        }
        return bindings;
    }
    bindingAt(position, spelled) {
        const { source } = this;
        if (/[^.]\.$|->$/.test(source.text.slice(Math.max(position - 2, 0), position)))
            return null;
        const name = source.isInImport(position) ? null : nameAt(source, position, spelled);
        const binder = name && !MEMBER_NAME.test(name.type) ? binderOf(name, source.language) : null;
        const scope = binder && scopeOf(binder, source.language);
        if (!name || !binder || !scope)
            return null;
        return { ...binder, name, scopeStart: scope.startIndex, scopeEnd: scope.endIndex };
    }
}

;// CONCATENATED MODULE: ./packages/core/src/context/symbols/references.ts




const MAX_TEXT_LENGTH = 300;
/** Decides which occurrences of a name are callers of a changed symbol. */
class References {
    atHead;
    withRemoved;
    guesses;
    constructor(atHead, 
    /** Knows the removed symbols too. It is asked about what leads nowhere at the head. */
    withRemoved, guesses) {
        this.atHead = atHead;
        this.withRemoved = withRemoved;
        this.guesses = guesses;
    }
    callersAt(source, { position, spelled, targets }) {
        const name = nameAt(source, position, spelled);
        if (name === null)
            return this.inMacro(source, position, spelled, targets);
        const usage = usageOf(name, source);
        if (isLabel(name, usage, source.language) || this.isDeclared(name, source))
            return [];
        const resolve = (resolver) => {
            const meaning = resolver.meaningOfName(name, usage, source);
            return usage.call ? resolver.called(meaning) : meaning;
        };
        const atHead = resolve(this.atHead);
        return targets.flatMap((target) => {
            const declaration = target.declarations[0];
            const isRemoved = target.symbol.change === 'removed';
            if (source.language.family === 'javascript' && !isInChangedSpace(name, target))
                return [];
            if (isRemoved && this.livesOn(declaration, atHead, source))
                return [];
            const isLeftBehind = isRemoved && atHead.is !== 'declared';
            const resolver = isLeftBehind ? this.withRemoved : this.atHead;
            const reference = { source, usage, meaning: isLeftBehind ? resolve(resolver) : atHead };
            const call = declaration.kind === 'constructor' ? this.construction(name, reference) : usage.call;
            const certainty = this.certaintyOf(reference, declaration, call, resolver);
            if (certainty === null)
                return [];
            const count = call && this.countArguments(call, reference, declaration, resolver);
            // Without a constructor of its own, a type gets one that takes nothing.
            if (isRemoved && declaration.kind === 'constructor' && count === 0)
                return [];
            if (!this.fitsOverload(target, count, reference.meaning.is === 'declared'))
                return [];
            return [[target, { ...placeOf(source, position), argumentCount: count, certainty }]];
        });
    }
    /** A removed symbol leaves no caller behind when it only moved, or when something else took its place. */
    livesOn(removed, atHead, { path, imports }) {
        if (path === removed.source.path &&
            imports.some(({ local, exportOnly }) => local === removed.name && !exportOnly))
            return true;
        if (removed.kind !== 'constructor')
            return atHead.is === 'declared';
        const { catalog } = this.atHead;
        return catalog.inChangedFiles(removed.name).some((living) => catalog.isSame(living, removed));
    }
    isDeclared(name, source) {
        const binder = binderOf(name, source.language);
        // Within a function, JavaScript's `a.name = value` declares nothing.
        const isAssignment = binder?.node.type === 'assignment_expression' && source.language.family === 'javascript';
        return isAssignment
            ? source.named(name.text).some(({ nameNode }) => nameNode.id === name.id)
            : binder !== null;
    }
    /** The body of a C macro is plain text to the grammar. */
    inMacro(source, position, spelled, targets) {
        const body = source.language.family === 'c' ? source.root?.namedDescendantForIndex(position) : null;
        if (body?.type !== 'preproc_arg')
            return [];
        const before = source.text.slice(body.startIndex, position);
        if (/(\.|->|#)$|\/\//.test(before) || before.split('"').length % 2 === 0)
            return [];
        const found = declarationIn(this.withRemoved.names.lookUp(spelled, 'value', source, null));
        return targets
            .filter(({ declarations: [first] }) => found && first && this.atHead.catalog.isSame(found, first))
            .map((target) => [target, { ...placeOf(source, position), argumentCount: null, certainty: 'likely' }]);
    }
    /** The call that runs a constructor, where Ruby's `A.new(…)` and C++'s `A a(…)` do not call the name itself. */
    construction(name, { usage, source }) {
        const { family } = source.language;
        // Python's `super()` only names the base.
        if (family === 'python' && name.text === 'super')
            return null;
        if (usage.call || (family !== 'ruby' && family !== 'c'))
            return usage.call;
        const written = usage.object ? name.parent : name;
        const outer = written?.parent;
        if (family === 'ruby')
            return outer?.childForFieldName('method')?.text === 'new' ? outer : null;
        const declarator = outer?.type === 'declaration' ? outer.childForFieldName('declarator') : null;
        const isLocal = outer?.parent?.type === 'compound_statement';
        return isLocal && /^\w+(\s*[({]|$)/.test(declarator?.text ?? '') ? (declarator ?? null) : null;
    }
    certaintyOf(reference, target, call, resolver) {
        const { meaning, usage, source } = reference;
        const { language } = source;
        const found = declarationIn(meaning);
        if (target.kind === 'constructor') {
            const type = found && call && resolver.members.ownerOf(target);
            return type && (resolver.catalog.isSame(found, type) || resolver.catalog.isSame(found, target))
                ? 'certain'
                : null;
        }
        const isMethod = target.container !== null && target.callable !== null;
        if (isMethod && language.methodsApart && !call && (usage.isDotted || !usage.object))
            return null;
        if (found) {
            if (resolver.catalog.isSame(found, target))
                return 'certain';
            return isMethod && this.dispatches(found, target, resolver) ? 'likely' : null;
        }
        if (target.container === null)
            return !usage.object && this.isGlobal(target, source) ? 'likely' : null;
        if (usage.object ? !usage.isDotted && language.family !== 'php' : language.family !== 'ruby')
            return null;
        if (target.kind === 'type')
            return null;
        // On a receiver of unknown type, a name that is not called is more likely a field.
        if (isMethod && !call && usage.object && !/\bget\s|property/.test((0,definitions/* toDefinition */.DF)(target).signature))
            return null;
        // Extension methods and traits add methods to the types of libraries.
        const isAddedOn = /^this\s/.test((0,definitions/* firstParameter */.Ku)(target)) || resolver.members.ownerOf(target) === null;
        const isUnresolvedValue = meaning.is === 'namespace' && /(^|\.)[$_a-z]\w*\.[^.]+$/.test(meaning.names[0] ?? '');
        if (meaning.is === 'unknown' || isAddedOn) {
            return this.guesses.isLikely(target, usage.object, source, false) ? 'likely' : null;
        }
        const isRemote = isUnresolvedValue || (meaning.is === 'foreign' && meaning.steps > 1);
        return isRemote && this.guesses.isLikely(target, usage.object, source, true) ? 'likely' : null;
    }
    /** Whether a call of one method can run another: through an interface or a base, or as its implementation. */
    dispatches(called, target, resolver) {
        const [calledType, targetType] = [resolver.members.ownerOf(called), resolver.members.ownerOf(target)];
        if (calledType === null || targetType === null)
            return false;
        if (resolver.members.inherits(targetType, calledType))
            return true;
        if (target.body === null && resolver.members.inherits(calledType, targetType))
            return true;
        // A Go type fits an interface without saying so.
        if (called.node.type !== 'method_elem' || target.body === null)
            return false;
        const owner = { is: 'declared', declaration: targetType };
        return calledType.children.every(({ name }) => resolver.members.memberOf(owner, name, 'call', target.source).is === 'declared');
    }
    /** Scripts that import and export nothing share their names with all others. */
    isGlobal({ source }, from) {
        const isScript = ({ language, imports, text }) => language.family === 'javascript' && imports.length === 0 && !/\bexports?\b/.test(text);
        return isScript(source) && (source.path.endsWith('.d.ts') || isScript(from));
    }
    countArguments(call, { usage, source }, target, resolver) {
        const count = argumentCount(call, source.language);
        if (count === null || usage.object === null || target.container === null)
            return count;
        // Called on its type, a method takes its receiver as the first argument.
        const type = /^(?:\w+(?:\.|::))*(\w+)$/.exec(usage.object.text.slice(0, 200))?.[1];
        const isOnType = type === target.container || type === 'Self';
        const receiver = (0,definitions/* firstParameter */.Ku)(target);
        if (source.language.family === 'csharp')
            return /^this\s/.test(receiver) && !isOnType ? count + 1 : count;
        const takesSelf = /^[&\s\w']*\bself\b/.test(receiver) || target.rule.owner !== undefined;
        const isInstance = source.language.family === 'go' &&
            declarationIn(resolver.meaningOf(usage.object, source))?.kind !== 'type';
        return isOnType && takesSelf && !isInstance ? count - 1 : count;
    }
    /** A call is not one of this change when only an unchanged overload fits it, or, for a guess, when none does. */
    fitsOverload({ symbol, unchanged, declarations }, count, isResolved) {
        const versions = [...symbol.before, ...symbol.after];
        const fitting = versions.filter(({ parameters }) => (0,definitions/* accepts */.G3)(parameters, count));
        const { name, family } = declarations[0].source.language;
        if (fitting.length === 0)
            return isResolved || name === 'javascript' || family === 'c';
        if (!/^(java|csharp)$/.test(family))
            return true;
        return fitting.length > 2 * unchanged.filter(({ parameters }) => (0,definitions/* accepts */.G3)(parameters, count)).length;
    }
}
/** TypeScript lets a type and a value share a name, and one may change without the other. */
function isInChangedSpace(name, { declarations, unchanged }) {
    const changed = declarations.filter((declaration) => !unchanged.includes((0,definitions/* toDefinition */.DF)(declaration)));
    if (changed.length === 0)
        return true;
    if (name.type === 'type_identifier')
        return changed.some(({ kind }) => kind === 'type');
    return changed.some(({ node }) => !/^(interface|type_alias)_declaration$/.test(node.type));
}
function placeOf(source, position) {
    const line = source.lineAt(position);
    let within = source.declarationAt(position);
    while (within && !(0,definitions/* isDefinition */.gN)(within))
        within = within.parent;
    const text = source.lines(line).trimStart().slice(0, MAX_TEXT_LENGTH);
    return { path: source.path, line, text, within: within?.name ?? null };
}

// EXTERNAL MODULE: ./packages/core/src/context/syntax/type-names.ts
var type_names = __webpack_require__(8132);
;// CONCATENATED MODULE: ./packages/core/src/context/syntax/values.ts


const ASSIGNED = /^\s*(:[^=\n]+)?(\|\||\?\?)?=(?!=)/;
function writtenClue({ node, rule }) {
    return { type: (0,syntax_select/* select */.Lt)(node, rule.type), value: (0,syntax_select/* select */.Lt)(node, rule.value) };
}
/** The last thing that a function returns. */
function returned({ body, source }) {
    if (body === null || !/block|statement/.test(body.type))
        return body;
    const last = (0,syntax_select/* select */.Lt)(body, '-1');
    if (last?.type === 'return_statement')
        return (0,syntax_select/* select */.Lt)(last, '0');
    return source.language.family === 'ruby' ? last : null;
}
function cluesOf(declaration) {
    const { callable, node, rule, nameNode, source } = declaration;
    if (callable) {
        // The written type of a variable that holds a function is not what that returns.
        const isLambda = source.language.lambdas?.includes(callable.type);
        const type = isLambda ? (0,syntax_select/* select */.Lt)(callable, 'return_type') : (0,syntax_select/* select */.Lt)(node, rule.type);
        return { type, value: returned(declaration) };
    }
    const [written] = (0,syntax_select/* selectAll */.Ub)(node, rule.name ?? 'name');
    if (written && source.language.patterns?.[written.type])
        return null;
    const clue = writtenClue(declaration);
    // Of several names, as in `a, err := f()`, the first gets the value.
    const isFirst = !written || !source.text.slice(written.startIndex, nameNode.startIndex).includes(',');
    return isFirst ? clue : { ...clue, value: null };
}
/** For a name in `const { key: name } = whole`. */
function destructuredFrom(declaration) {
    const { nameNode, node, source } = declaration;
    const entry = source.language.family === 'javascript' ? nameNode.parent : null;
    const isRenamed = entry?.type === 'pair_pattern';
    const pattern = isRenamed || entry?.type === 'object_assignment_pattern' ? entry?.parent : entry;
    if (pattern?.type !== 'object_pattern' || pattern.parent?.id !== node.id)
        return null;
    const key = isRenamed && entry ? (0,syntax_select/* select */.Lt)(entry, 'key') : nameNode;
    return key && { key: key.text, clue: writtenClue(declaration) };
}
/** For a field that no declaration names: a constructor's parameter that makes it, or its first assignment. */
function assignedField(type, name) {
    const { source, start, end } = type;
    const { text, language } = source;
    const word = searchWord(name);
    for (const position of positionsOf(word, text, start, end)) {
        const before = text.slice(Math.max(position - 40, 0), position);
        const after = text.slice(position + word.length, position + word.length + 200);
        const isAssigned = /(\b(self|this)(\.|->)|@)$/.test(before) && ASSIGNED.test(after);
        const isPromoted = /\b(private|protected|public|readonly)\s+(\S+\s+\$)?$/.test(before);
        if (!isAssigned && !isPromoted)
            continue;
        let node = source.root?.namedDescendantForIndex(position, position + 1) ?? null;
        for (let up = 0; node && up < 4; up++, node = node.parent) {
            if (!/assignment|parameter$/.test(node.type))
                continue;
            const value = (0,syntax_select/* select */.Lt)(node, 'right');
            const typed = (0,syntax_select/* select */.Lt)(node, language.declarations[node.type]?.type);
            if (typed || !/^(None|null|nil|undefined)$/.test(value?.text ?? ''))
                return { type: typed, value };
        }
    }
    return null;
}

;// CONCATENATED MODULE: ./packages/core/src/context/symbols/names.ts



/** Whether a declaration can be meant by a name in this role. Constructors go by their type. */
function suits({ kind, source, container }, role) {
    if (kind === 'constructor' || kind === 'extension')
        return false;
    if (kind === 'namespace')
        return source.language.namesLiveIn === 'file';
    return (role !== 'type' ||
        kind === 'type' ||
        source.language.family === 'javascript' ||
        (kind === 'value' && container === null));
}
/** Follows names that are not local: through imports, modules and namespaces. */
class Names {
    catalog;
    members;
    inModules = new Map();
    /** Imports may run in a circle. */
    following = new Set();
    constructor(catalog, 
    /** Imports may lead through types. */
    members) {
        this.catalog = catalog;
        this.members = members;
    }
    /** What a name means at the top of a file, or within its namespaces. */
    lookUp(name, role, from, around) {
        if (from.language.namesLiveIn === 'namespace') {
            const imported = from.imports.find(({ local }) => local === name);
            if (imported)
                return this.imported(imported, from, role);
            return this.inNamespaces(this.namespacesAround(from, around), name, role, from);
        }
        for (let outer = around; outer; outer = outer.parent) {
            const inner = outer.kind === 'namespace' && outer.children.find((child) => child.name === name);
            if (inner && suits(inner, role))
                return declared(inner);
        }
        return this.inFile(from, name, role, false);
    }
    /** What a module gives its importers under a name. */
    inModule(path, name, role) {
        const key = `${path}\0${name}\0${role}`;
        if (this.inModules.has(key))
            return this.inModules.get(key) ?? null;
        const { project } = this.catalog;
        const source = project.source(path);
        const submodule = locateSubmodule(path, name, project);
        const asModule = submodule ? { is: 'module', path: submodule } : null;
        const found = (role === 'call' || !path.endsWith('.rs') ? null : asModule) ??
            (source ? this.inFile(source, name, role, true) : this.changedIn(path, name, role)) ??
            asModule;
        // Within a circle of imports, a miss is not the last word.
        if (found || this.following.size === 0)
            this.inModules.set(key, found);
        return found;
    }
    inNamespaces(namespaces, name, role, from) {
        const homes = namespaces.map((namespace) => namespace.endsWith('/') ? namespace : namespace.replace(/.*\./, ''));
        for (const [index, namespace] of namespaces.entries()) {
            const fits = (found) => suits(found, role) && found.scope.join('.') === namespace;
            const home = from.language.family === 'go' ? homes.slice(index, index + 1) : [];
            const found = this.catalog.find(name, from, home, fits);
            if (found)
                return { is: 'declared', declaration: found };
        }
        return {
            is: 'namespace',
            names: namespaces.map((namespace) => (namespace ? `${namespace}.${name}` : name)),
        };
    }
    /** What an import binds. */
    imported(entry, from, role) {
        if (this.following.has(entry))
            return null;
        this.following.add(entry);
        try {
            const [origin, names] = this.originOf(entry, from, role);
            const meaning = names.reduce((outer, name, index) => this.members.memberOf(outer, name, index === names.length - 1 ? role : 'value', from), origin);
            if (meaning.is === 'unknown' || (meaning.is === 'foreign' && origin.is === 'module'))
                return null;
            return meaning.is === 'foreign' ? FOREIGN : meaning;
        }
        finally {
            this.following.delete(entry);
        }
    }
    originOf({ module, names, start }, from, role) {
        if (module === '')
            return [{ is: 'namespace', names: [''] }, names];
        if (module === null)
            return [this.inFile(from, names[0] ?? '', role, false) ?? FOREIGN, []];
        const path = locateModule(module, from, start, this.catalog.project);
        if (path === null) {
            // A Rust path may begin with any name in scope.
            return [
                (from.language.family === 'rust' && this.inFile(from, module, 'value', false)) || FOREIGN,
                names,
            ];
        }
        return [path.endsWith('/') ? { is: 'namespace', names: [path] } : { is: 'module', path }, names];
    }
    inFile(source, name, role, isImporter) {
        const isTop = (found) => found.scope.length === 0 && suits(found, role);
        const own = () => declared(source.named(name).find(isTop));
        const entries = source.imports.filter(({ exportOnly }) => isImporter || !exportOnly);
        const named = entries.filter(({ local }) => local === name);
        const alias = named.find(({ exportOnly }) => exportOnly);
        if (alias)
            return this.imported(alias, source, role);
        // A file that only passes the name on need not be parsed.
        let found = source.isParsed ? own() : null;
        for (const entry of named)
            found ??= this.imported(entry, source, role);
        const wildcards = name === 'default' ? [] : entries.filter(({ local }) => local === '*');
        return (found ??
            own() ??
            this.inWildcards(wildcards, source, name, role) ??
            this.changedIn(source.path, name, role));
    }
    inWildcards(entries, from, name, role) {
        const modules = entries.flatMap((entry) => {
            const meaning = this.imported(entry, from, 'value');
            return meaning?.is === 'module' && meaning.path !== from.path ? [{ entry, path: meaning.path }] : [];
        });
        const changed = modules.filter(({ path }) => this.changedIn(path, name, role));
        if (changed.length === 0)
            this.catalog.project.need(modules.map(({ path }) => path));
        for (const { entry, path } of [...changed, ...modules]) {
            this.following.add(entry);
            try {
                const found = this.inModule(path, name, role);
                if (found)
                    return found;
            }
            finally {
                this.following.delete(entry);
            }
        }
        return null;
    }
    changedIn(path, name, role) {
        const candidates = this.catalog.inChangedFiles(name);
        return declared(candidates.find((found) => found.source.path === path && !found.scope.length && suits(found, role)));
    }
    /** Innermost first: the types and the namespace around a place, and those that wildcards open. */
    namespacesAround(from, around) {
        const scope = around ? (0,outline/* innerScope */.pq)(around) : (0,outline/* fileScope */.tK)(from);
        // Java and PHP do not see into the namespaces around their own.
        const [outermost] = from.outline;
        const isFlat = /^(java|php)$/.test(from.language.family) && outermost?.kind === 'namespace';
        const shortest = isFlat ? (0,outline/* innerScope */.pq)(outermost).length : 1;
        const nested = scope
            .slice(shortest - 1)
            .map((_, index) => scope.slice(0, scope.length - index).join('.'));
        const opened = from.imports
            .filter(({ local }) => local === '*')
            .flatMap((entry) => {
            if (entry.module === '')
                return [entry.names.join('.')];
            const meaning = this.imported(entry, from, 'value');
            return meaning?.is === 'namespace' ? meaning.names : [];
        });
        return [...new Set([...nested, ...opened, ...this.catalog.globalUsings(from), ''])];
    }
}

;// CONCATENATED MODULE: ./packages/core/src/context/symbols/members.ts




/** Where the names in a declaration's head are looked up, so that its own members do not hide them. */
function outside({ source, start }) {
    return source.declarationAt(start)?.parent ?? null;
}
/** Knows what belongs to what: the members of modules, values and types, and the bases that bring more. */
class Members {
    catalog;
    resolver;
    bases = new WeakMap();
    /** Types may inherit in a circle. */
    searching = new Set();
    constructor(catalog, resolver) {
        this.catalog = catalog;
        this.resolver = resolver;
    }
    memberOf(meaning, name, role, from) {
        switch (meaning.is) {
            case 'unknown':
                return meaning;
            case 'foreign':
                return { is: 'foreign', steps: meaning.steps + 1 };
            case 'namespace':
                return this.resolver.names.inNamespaces(meaning.names, name, role, from);
            case 'module': {
                const found = this.resolver.names.inModule(meaning.path, name, role);
                if (found)
                    return found;
                // CommonJS has no border between a module and its default export.
                if (name === 'default')
                    return meaning;
                const whole = this.resolver.names.inModule(meaning.path, 'default', role);
                return whole?.is === 'declared'
                    ? this.memberOf(whole, name, role, from)
                    : { is: 'foreign', steps: 1 };
            }
            case 'declared':
                return this.resolver.deeper(() => this.memberOfDeclared(meaning.declaration, name, role, from));
        }
    }
    /** The type that a member belongs to. */
    ownerOf(member) {
        const { parent, container, source } = member;
        if (container === null)
            return null;
        if (parent?.name === container && parent.kind !== 'extension' && parent.kind !== 'namespace')
            return parent;
        const written = member.scope.slice(source.language.family === 'c' ? (parent?.scope.length ?? 0) : -1);
        const names = parent?.kind === 'namespace' && written.length > 1 ? written.slice(1) : written;
        return declarationIn(this.resolver.meaningOfPath(names, 'type', source, outside(member)));
    }
    /** Whether a type is another, or inherits from it. */
    inherits(type, ancestor, seen = new Set()) {
        if (seen.has(type))
            return false;
        seen.add(type);
        if (this.catalog.isSame(type, ancestor))
            return true;
        return this.basesOf(type).some((base) => base.is === 'declared' && this.inherits(base.declaration, ancestor, seen));
    }
    basesOf(type) {
        const known = this.bases.get(type);
        if (known)
            return known;
        const { source } = type;
        const parts = [type, ...source.named(type.name).filter(({ kind }) => kind === 'extension')];
        const bases = parts
            .flatMap(declarations/* basesOf */.cF)
            .map((name) => this.resolver.meaningOfTypeName(name, source, outside(type)));
        this.bases.set(type, bases);
        return bases;
    }
    memberOfDeclared(owner, name, role, from) {
        const { language } = owner.source;
        if (language.family === 'ruby' && name === 'new')
            return { is: 'declared', declaration: owner };
        const own = this.ownMember(owner, name, role);
        if (own)
            return { is: 'declared', declaration: own };
        if (owner.kind !== 'type')
            return this.memberOf(this.resolver.valueOf(owner), name, role, from);
        if (this.searching.has(owner))
            return FOREIGN;
        this.searching.add(owner);
        try {
            const inherited = this.basesOf(owner).map((base) => this.memberOf(base, name, role, from));
            const found = inherited.find(declarationIn);
            if (found)
                return found;
            const field = role === 'call' ? null : assignedField(owner, name);
            if (field)
                return this.resolver.follow(field, owner.source) ?? UNKNOWN;
            // With nothing to inherit it from, a subclass or a mixin may bring the member.
            return inherited.find(({ is }) => is === 'unknown') ?? inherited[0] ?? { is: 'foreign', steps: 2 };
        }
        finally {
            this.searching.delete(owner);
        }
    }
    ownMember(owner, name, role) {
        const { language } = owner.source;
        const isConstructor = name === language.constructorName;
        const spelled = isConstructor ? owner.name : name;
        const fits = (member) => isConstructor
            ? member.kind === 'constructor'
            : suits(member, role) &&
                !(language.methodsApart && role === 'call' && /field|value/.test(member.kind));
        const property = language.family === 'php' && role !== 'call' ? `$${name}` : spelled;
        const isLocal = owner.scope[0]?.startsWith('@');
        const namesakes = isLocal
            ? owner.children
            : [...new Set([spelled, property])].flatMap((one) => owner.source.named(one));
        const written = namesakes.filter((child) => child.parent === owner && (child.name === spelled || child.name === property) && fits(child));
        const preferred = written.find(({ callable }) => (callable !== null) === (role === 'call')) ?? written[0];
        if (preferred || isLocal)
            return preferred ?? null;
        const scope = (0,declarations/* qualifiedName */.OL)(owner);
        const belongs = (member) => {
            if (member.container !== owner.name || !fits(member))
                return false;
            if (language.namesLiveIn === 'namespace')
                return `.${scope}`.endsWith(`.${member.scope.join('.')}`);
            const resolved = this.ownerOf(member);
            return resolved !== null && this.catalog.isSame(resolved, owner);
        };
        return this.catalog.find(spelled, owner.source, [...owner.scope.slice(0, 1), owner.name], belongs);
    }
}

;// CONCATENATED MODULE: ./packages/core/src/context/symbols/resolver.ts









/** Chains of calls, aliases and bases are followed this far. It also ends those that run in a circle. */
const MAX_DEPTH = 60;
const TYPE_PARAMETER = /^([A-Z]\d?|T[A-Z][a-z]\w*)$/;
const resolver_LITERAL = /string|^(array|list|dictionary|set|tuple|hash|regex|number|integer|float)$|^array_creation|comprehension/;
/** Tells what a name refers to, from declared types, initialisers and imports. Types stand for their instances. */
class Resolver {
    catalog;
    names;
    members;
    locals = new WeakMap();
    values = new WeakMap();
    /** Of calls, by their nodes. Trees share nodes, so an id says nothing without its file. */
    results = new WeakMap();
    /** A value may be defined by itself. */
    evaluating = new Set();
    depth = 0;
    constructor(catalog) {
        this.catalog = catalog;
        this.members = new Members(catalog, this);
        this.names = new Names(catalog, this.members);
    }
    meaningOfName(name, { object, role }, source) {
        const spelled = name.text;
        if (object)
            return this.members.memberOf(this.meaningOf(object, source), spelled, role, source);
        const { family, self } = source.language;
        if (self.includes(spelled) || source.language.super.includes(spelled))
            return this.meaningOf(name, source);
        const qualified = family === 'php' ? name.parent : null;
        if (qualified?.type === 'qualified_name') {
            const names = qualified.text.split('\\');
            return this.meaningOfPath(names, role, source, source.declarationAt(name.startIndex));
        }
        const isMethod = role === 'call' && (family === 'java' || family === 'ruby');
        const local = isMethod ? null : this.localsOf(source).find(name);
        const isLocal = local && (role !== 'type' || local.kind === 'type' || family === 'javascript');
        const meaning = (isLocal && declared(local)) ||
            this.lookUp(spelled, role, source, source.declarationAt(name.startIndex));
        // A name that is taken out of a module or an object stands for that member.
        const variable = declarationIn(meaning);
        return variable && destructuredFrom(variable)
            ? (declared(declarationIn(this.valueOf(variable))) ?? meaning)
            : meaning;
    }
    meaningOf(node, source) {
        return this.deeper(() => {
            const { language } = source;
            const { type, startIndex } = node;
            const short = node.endIndex - startIndex <= 6 ? node.text : '';
            if (language.family === 'rust' &&
                /^(self|super|crate)$/.test(short) &&
                node.nextSibling?.type === '::') {
                const path = locateModule(short, source, startIndex, this.catalog.project);
                return path ? { is: 'module', path } : FOREIGN;
            }
            if (language.self.includes(short))
                return declared(this.typeAt(source, startIndex)) ?? UNKNOWN;
            if (language.super.includes(short)) {
                const own = this.typeAt(source, startIndex);
                return own ? (this.members.basesOf(own).find(declarationIn) ?? FOREIGN) : UNKNOWN;
            }
            if ((0,syntax_select/* isName */.Eo)(node))
                return this.meaningOfName(node, usageOf(node, source), source);
            if (type === 'instance_variable') {
                const own = this.typeAt(source, startIndex);
                return (own && this.follow(assignedField(own, node.text), source)) ?? UNKNOWN;
            }
            if (language.calls[type] || type === 'token_tree') {
                // Each link of a chain of calls would otherwise follow all those before it again.
                const results = this.results.get(source) ?? new Map();
                this.results.set(source, results);
                const result = results.get(node.id) ?? this.resultOf(node, source);
                results.set(node.id, result);
                return result;
            }
            const cast = (0,syntax_select/* select */.Lt)(node, language.casts?.[type]);
            if (cast)
                return this.meaningOfType(cast, source);
            const inner = (0,syntax_select/* select */.Lt)(node, language.transparent[type] ?? language.members[type]?.[1]);
            if (inner)
                return this.meaningOf(inner, source);
            return resolver_LITERAL.test(type) ? FOREIGN : UNKNOWN;
        });
    }
    lookUp(name, role, source, around) {
        const { language } = source;
        let isInherited = false;
        for (let outer = around; language.implicitSelf && outer; outer = outer.parent) {
            const type = outer.kind === 'type' ? outer : outer.parent?.kind === 'type' ? null : this.members.ownerOf(outer);
            const member = type && this.members.memberOf({ is: 'declared', declaration: type }, name, role, source);
            if (member?.is === 'declared')
                return member;
            isInherited ||= member?.is === 'foreign' && member.steps === 1;
        }
        const found = this.names.lookUp(name, role, source, around);
        const isLower = /^[$_a-z]/.test(name);
        if (language.family === 'ruby' && isLower && found?.is !== 'declared') {
            return isInherited ? { is: 'foreign', steps: 2 } : UNKNOWN;
        }
        if (found)
            return found;
        const crate = language.family === 'rust' && isLower && locateModule(name, source, 0, this.catalog.project);
        if (crate)
            return { is: 'module', path: crate };
        return isLower && language.family === 'python' ? { is: 'foreign', steps: 1 } : FOREIGN;
    }
    /** An empty first name stands for the outermost namespace. */
    meaningOfPath([first = '', ...rest], role, source, around) {
        return this.deeper(() => {
            const start = first === ''
                ? { is: 'namespace', names: [''] }
                : this.lookUp(first, rest.length ? 'value' : role, source, around);
            return rest.reduce((outer, name, at) => this.members.memberOf(outer, name, at === rest.length - 1 ? role : 'value', source), start);
        });
    }
    meaningOfType(node, source) {
        const name = (0,type_names/* typeName */.g)(node.text);
        const isSelf = Array.isArray(name) && name.length === 1 && [...source.language.self, 'Self'].includes(name[0] ?? '');
        if (isSelf)
            return declared(this.typeAt(source, node.startIndex)) ?? UNKNOWN;
        return this.meaningOfTypeName(name, source, source.declarationAt(node.startIndex));
    }
    meaningOfTypeName(name, source, around) {
        if (name === null)
            return UNKNOWN;
        const meaning = name === 'builtin' ? FOREIGN : this.meaningOfPath(name, 'type', source, around);
        if (meaning.is === 'declared' || meaning.is === 'unknown')
            return meaning;
        return TYPE_PARAMETER.test(String(name)) ? UNKNOWN : FOREIGN;
    }
    resultOf(call, source) {
        const required = source.imports.find(({ start, local }) => start === call.startIndex && local === null);
        if (required?.end === call.endIndex)
            return this.names.imported(required, source, 'value') ?? UNKNOWN;
        const callee = call.type === 'token_tree' ? call.previousNamedSibling : (0,syntax_select/* select */.Lt)(call, source.language.calls[call.type]);
        if (callee === null)
            return UNKNOWN;
        const meaning = this.called(this.meaningOf(callee, source));
        const isNew = /^new_|_creation_/.test(call.type);
        if (meaning.is === 'declared') {
            const { declaration } = meaning;
            if (isNew || declaration.kind === 'type')
                return meaning;
            // A variable may be another name for a function.
            const callable = declaration.callable ? declaration : declarationIn(this.valueOf(declaration));
            return callable?.callable ? this.valueOf(callable) : UNKNOWN;
        }
        if (meaning.is === 'unknown')
            return meaning;
        const isConstruction = isNew || (meaning.is === 'namespace' && /[A-Z]\w*\.new$/.test(meaning.names[0] ?? ''));
        return { is: 'foreign', steps: isConstruction ? 0 : 1 };
    }
    /** Calling a CommonJS module calls its default export. */
    called(meaning) {
        return (meaning.is === 'module' && this.names.inModule(meaning.path, 'default', 'call')) || meaning;
    }
    /** The type of a variable, or of what a function returns. */
    valueOf(declaration) {
        let value = this.values.get(declaration);
        if (value)
            return value;
        if (this.evaluating.has(declaration))
            return UNKNOWN;
        this.evaluating.add(declaration);
        try {
            const { source } = declaration;
            const whole = destructuredFrom(declaration);
            value = whole
                ? this.members.memberOf(this.follow(whole.clue, source) ?? UNKNOWN, whole.key, 'value', source)
                : (this.follow(cluesOf(declaration), source) ?? UNKNOWN);
        }
        finally {
            this.evaluating.delete(declaration);
        }
        this.values.set(declaration, value);
        return value;
    }
    /** A written type counts before the value. */
    follow(clue, source) {
        const typed = clue?.type ? this.meaningOfType(clue.type, source) : UNKNOWN;
        if (typed.is !== 'unknown' || !clue?.value)
            return clue && typed;
        const value = this.meaningOf(clue.value, source);
        return value.is === 'namespace' ? UNKNOWN : value;
    }
    typeAt(source, position) {
        for (let outer = source.declarationAt(position); outer; outer = outer.parent) {
            if (outer.kind === 'type')
                return outer;
            if (outer.container !== null)
                return this.members.ownerOf(outer);
        }
        return null;
    }
    localsOf(source) {
        const locals = this.locals.get(source) ?? new Locals(source);
        this.locals.set(source, locals);
        return locals;
    }
    /** Takes one step along a chain, unless it is too long. */
    deeper(compute) {
        if (this.depth >= MAX_DEPTH)
            return UNKNOWN;
        this.depth++;
        try {
            return compute();
        }
        finally {
            this.depth--;
        }
    }
}

// EXTERNAL MODULE: ./packages/core/src/context/symbols/grep.ts
var grep = __webpack_require__(747);
;// CONCATENATED MODULE: ./packages/core/src/context/symbols/search.ts



/** PCRE limits the size of a compiled pattern. */
const WORDS_PER_PATTERN = 1000;
/** Longer lines are minified code or data. */
const MAX_LINE_LENGTH = 2000;
const NEWLINE = 0x0a;
const TYPE_HEAD = /\b(?:class|struct|interface|trait|module|record|enum)\s+(?:\w+::)*(\w+)/;
/** Writes words as a tree of their beginnings, which a regular expression tries far faster than a list. */
function alternation(words) {
    const byFirst = new Map();
    for (const word of words) {
        const [first] = word;
        if (first)
            (0,group_by/* append */.B)(byFirst, first, word.slice(first.length));
    }
    const branches = [...byFirst].map(([first, tails]) => first + (tails.length === 1 ? tails[0] : alternation(tails)));
    const isOptional = words.includes('');
    return branches.length > 1 || (isOptional && branches.length > 0)
        ? `(${branches.join('|')})${isOptional ? '?' : ''}`
        : (branches[0] ?? '');
}
/** Reads the output of `grep` without decoding its long lines. */
function* readHits(output, commit) {
    let path = '';
    for (let start = 0, end = 0; start < output.length; start = end + 1) {
        const pathEnd = output.indexOf(0, start);
        const numberEnd = output.indexOf(0, pathEnd + 1);
        end = output.indexOf(NEWLINE, numberEnd);
        if (end - numberEnd > MAX_LINE_LENGTH)
            continue;
        const found = output.toString('utf8', start + commit.length + 1, pathEnd);
        // The hits of a file share one string, which is then hashed once.
        if (found !== path)
            path = found;
        yield {
            path,
            line: Number(output.toString('latin1', pathEnd + 1, numberEnd)),
            text: output.toString('utf8', numberEnd + 1, end).replace(/^\ufeff|\r$/g, ''),
        };
    }
}
/** The lines of the repository that hold any of a set of words. */
class Mentions {
    git;
    commit;
    extensions;
    isIgnored;
    hits = new Map();
    files = new Map();
    types = new Map();
    constructor(git, commit, extensions, isIgnored) {
        this.git = git;
        this.commit = commit;
        this.extensions = extensions;
        this.isIgnored = isIgnored;
    }
    of(word) {
        return this.hits.get(word) ?? [];
    }
    filesWith(word) {
        const files = this.files.get(word) ?? new Set(this.of(word).map(({ path }) => path));
        if (this.hits.has(word))
            this.files.set(word, files);
        return files;
    }
    /** The files in which one of the lines found seems to declare a type of this name. */
    declaring(type) {
        return this.types.get(type) ?? [];
    }
    /** Searches, in one process, for the words that were not searched for yet. */
    async search(words) {
        const fresh = new Set([...words].filter((word) => word !== '' && !this.hits.has(word)));
        if (fresh.size === 0)
            return;
        for (const word of fresh)
            this.hits.set(word, []);
        const output = await this.linesWith([...fresh].sort());
        for (const hit of readHits(output, this.commit)) {
            const { path, text } = hit;
            if (/^\s*\/\//.test(text) || this.isIgnored(path))
                continue;
            for (const word of new Set(text.match(WORD)))
                if (fresh.has(word))
                    (0,group_by/* append */.B)(this.hits, word, hit);
            const type = TYPE_HEAD.exec(text)?.[1];
            if (type)
                (0,group_by/* append */.B)(this.types, type, path);
        }
    }
    linesWith(words) {
        const patterns = [];
        for (let start = 0; start < words.length; start += WORDS_PER_PATTERN) {
            patterns.push(alternation(words.slice(start, start + WORDS_PER_PATTERN)));
        }
        const { git, commit, extensions } = this;
        const run = (syntax) => (0,grep/* grep */.V)(git, { commit, patterns, extensions, flags: [syntax, '-a', '-w'] });
        // PCRE is many times faster, but git can be built without it, as Apple's has been.
        return run('-P').catch(() => run('-E'));
    }
}

;// CONCATENATED MODULE: ./packages/core/src/context/symbols/analyze.ts

















/** Names that a runtime calls. */
const ENTRY_POINT = /^(main|Main|init|__\w+|~\w+|operator\W.*)$/;
/** Such a method is called through its base, and repeats a name by design. */
function mayOverride({ declarations: [first] }) {
    return !!first?.parent && (0,declarations/* basesOf */.cF)(first.parent).length > 0;
}
function isUncalled(target, guesses, classify) {
    const { symbol, declarations } = target;
    const [first] = declarations;
    const [definition] = symbol.after;
    if (symbol.change !== 'added' || !first || !definition || !symbol.allCallers)
        return false;
    if (definition.decorated || definition.kind === 'constructor' || ENTRY_POINT.test(symbol.name))
        return false;
    if (classify(symbol.path).test || first.scope.includes('tests'))
        return false;
    if (symbol.container && (guesses.hasRival(first) || mayOverride(target)))
        return false;
    return symbol.callers.every(({ path, line }) => classify(path).test || (path === symbol.path && line >= definition.line && line <= definition.endLine));
}
function limit(what, names) {
    return names.length > 0 ? [`${what}: ${(0,words/* firstFew */.Dt)(names, 10)}.`] : [];
}
function questionsOf(read, classify) {
    const targets = read.flatMap((file) => file.targets);
    return {
        targets,
        imported: read.filter(({ analyzed: { file, language } }) => {
            const { test, generated } = classify(file.path);
            return language && !test && !generated;
        }),
        newFunctions: targets
            .filter((target) => isNewFunction(target.symbol) && !mayOverride(target))
            .map(({ symbol }) => symbol)
            .filter(({ path }) => !classify(path).test),
    };
}
function wordsToSearch({ targets, imported, newFunctions }) {
    const shared = targets.filter((target) => !isConfined(target));
    // A private method has no callers elsewhere, but a namesake there weakens a guess at them.
    const members = targets.filter(({ symbol }) => symbol.container !== null);
    return [
        ...members.map(({ symbol }) => searchWord(symbol.name)),
        ...shared.flatMap(({ symbol }) => [symbol.name, symbol.container ?? '']).map(searchWord),
        ...imported.flatMap(({ analyzed }) => moduleWords(analyzed.file)),
        ...newFunctions.slice(0, MAX_NEW_FUNCTIONS).flatMap(({ name }) => likeNames(name)),
        ...(imported.some(({ analyzed }) => analyzed.language === 'csharp') ? ['global'] : []),
    ];
}
async function relate(read, project, mentions, classify) {
    const questions = questionsOf(read, classify);
    const { targets, imported, newFunctions } = questions;
    const symbols = targets.map(({ symbol }) => symbol);
    const searched = mentions.search(wordsToSearch(questions));
    const living = read.flatMap(({ source }) => source?.declarations ?? []);
    const removed = targets.flatMap(({ symbol, declarations }) => symbol.change === 'removed' ? declarations : []);
    const atHead = new Resolver(new Catalog(project, mentions, living));
    const resolver = removed.length > 0 ? new Resolver(new Catalog(project, mentions, [...living, ...removed])) : atHead;
    const guesses = new Guesses(mentions, project);
    const references = new References(atHead, resolver, guesses);
    const changedPaths = new Set(read.map(({ analyzed }) => analyzed.file.path));
    // Where imports say which file holds a name, calls can be followed while git searches.
    const needsSearch = read.some(({ source }) => source?.language.namesLiveIn === 'namespace');
    const [callees, { importers, cut }, namesakes] = await Promise.all([
        needsSearch
            ? searched.then(() => findCallees(read, atHead, classify))
            : findCallees(read, atHead, classify),
        searched.then(() => findImporters(imported, mentions, project)),
        searched.then(() => findNamesakes(newFunctions.slice(0, MAX_NEW_FUNCTIONS), symbols, mentions, project, classify)),
    ]);
    await findCallers(targets, { mentions, resolver, references, changedPaths, importers });
    const files = read.map(({ analyzed, targets: own }) => {
        const { path } = analyzed.file;
        const users = own.flatMap(({ symbol }) => symbol.callers.filter(({ certainty }) => certainty === 'certain'));
        const paths = new Set([...(importers.get(path) ?? []), ...users.map((user) => user.path)]);
        return { ...analyzed, importers: [...paths].filter((other) => other !== path).sort() };
    });
    const namesOf = (some) => [...new Set(some.map(({ name }) => name))];
    return {
        files,
        symbols,
        staleImports: await findStaleImports(symbols, importers, project),
        namesakes,
        callees,
        uncalled: targets.filter((target) => isUncalled(target, guesses, classify)).map(({ symbol }) => symbol),
        limits: [
            ...limit('Only the most likely files were searched for callers of', namesOf(symbols.filter(({ allCallers }) => !allCallers))),
            ...limit(`Only the nearest ${MAX_IMPORTER_FILES} files were searched for imports of`, cut),
            ...limit('Helpers of like name were not sought for', namesOf(newFunctions.slice(MAX_NEW_FUNCTIONS))),
        ],
    };
}
/** Finds the symbols that a change touches, or those of them that are wanted, and what in the repository depends on them. */
async function analyzeChange(git, change, classify, isWanted = () => true) {
    const { head } = change.range;
    const [repositoryFiles, read] = await Promise.all([
        (0,repository/* listFiles */.CS)(git, head),
        readChangedFiles(git, change.files, classify),
    ]);
    for (const file of read)
        file.targets = file.targets.filter(({ symbol }) => isWanted(symbol));
    const gone = change.files.flatMap(({ status, path, oldPath }) => status === 'deleted' ? path : (oldPath ?? []));
    const project = new Project(git, repositoryFiles, new Set(gone));
    for (const { source } of read)
        if (source)
            project.adopt(source);
    const searched = read.filter(({ analyzed, targets }) => analyzed.language !== null || targets.length > 0);
    const extensions = searched.flatMap(({ analyzed }) => (0,languages/* relatedExtensions */.y9)(analyzed.file.path));
    const mentions = new Mentions(git, head, extensions, (path) => classify(path).generated);
    try {
        return { ...(await relate(read, project, mentions, classify)), repositoryFiles };
    }
    finally {
        project.dispose();
        for (const { oldSource } of read)
            oldSource?.dispose();
    }
}


/***/ }),

/***/ 747:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ grep)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7638);

/** Each line of the output is `commit:path`, the line's number and the text, with a NUL between them. */
async function grep(git, { commit, patterns, extensions, flags }) {
    const layout = ['-z', '-n', '--no-color', '--no-column', '--no-recurse-submodules'];
    const paths = [...new Set(extensions)].map((extension) => `*.${extension}`);
    const { exitCode, stdout, stderr } = await git.attempt(['grep', ...flags, ...layout, '-f', '-', commit, '--', ...paths], { input: `${patterns.join('\n')}\n` });
    if (exitCode > 1)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .IronworksError */ .ZN(`git grep failed: ${stderr}`);
    return stdout;
}


/***/ }),

/***/ 1663:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F8: () => (/* binding */ nearestFirst),
/* harmony export */   Vc: () => (/* binding */ stemOf),
/* harmony export */   Z1: () => (/* binding */ standsForFolder),
/* harmony export */   Zv: () => (/* binding */ foldersAbove)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** A file's name up to its first dot. */
function stemOf(path) {
    const start = path.lastIndexOf('/') + 1;
    const dot = path.indexOf('.', start + 1);
    return path.slice(start, dot === -1 ? undefined : dot);
}
/** Whether an import of the file's folder leads to it. */
function standsForFolder(path) {
    return /^(index|__init__|mod|lib)$/.test(stemOf(path));
}
/** The folders above a path, nearest first, ending in `.`. */
function foldersAbove(path) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
    return folder === '.' || folder === '/' ? ['.'] : [folder, ...foldersAbove(folder)];
}
/** Orders paths by how much of their beginning they share with another. */
function nearestFirst(paths, origin) {
    const shared = (path) => {
        let length = 0;
        while (length < path.length && path[length] === origin[length])
            length++;
        return length;
    };
    return [...paths]
        .map((path) => ({ path, length: shared(path) }))
        .sort((a, b) => b.length - a.length)
        .map(({ path }) => path);
}


/***/ }),

/***/ 3532:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DL: () => (/* binding */ boundNames),
/* harmony export */   OL: () => (/* binding */ qualifiedName),
/* harmony export */   RK: () => (/* binding */ declarationsOf),
/* harmony export */   cF: () => (/* binding */ basesOf)
/* harmony export */ });
/* harmony import */ var _languages_common_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4452);
/* harmony import */ var _select_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6905);
/* harmony import */ var _type_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8132);



/** The names that a pattern or declarator binds. */
function boundNames(node, language) {
    const inner = language.declarators?.[node.type] ?? language.patterns?.[node.type];
    if (inner !== undefined)
        return (0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .selectAll */ .Ub)(node, inner).flatMap((part) => boundNames(part, language));
    return (0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .isName */ .Eo)(node) ? [node] : [];
}
/** What is written before the name, as in `A::name` or `A.prototype.name`. */
function qualifierOf(written, name, language) {
    const qualifier = [];
    for (let node = written; node && node.id !== name.id; node = node.childWithDescendant(name)) {
        const object = (0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(node, language.members[node.type]?.[0]);
        if (object)
            qualifier.push(...(0,_languages_common_js__WEBPACK_IMPORTED_MODULE_1__/* .segments */ .JF)(object.text.replace(/<.*/s, '')));
    }
    return qualifier;
}
/** C writes a function's parameters in its declarator. In parentheses, the name is that of a pointer. */
function functionDeclarator(written, name) {
    let found = null;
    for (let node = written; node && node.id !== name.id; node = node.childWithDescendant(name)) {
        if (node.type === 'function_declarator')
            found = node;
        if (node.type === 'parenthesized_declarator')
            found = null;
    }
    return found;
}
function kindOf(rule, isCallable, isMember) {
    if (rule.kind === 'parameter')
        return 'local';
    if (rule.kind !== 'variable' && rule.kind !== 'constant')
        return rule.kind;
    if (isCallable)
        return 'function';
    return isMember && rule.kind === 'variable' ? 'field' : 'value';
}
function lastTypeName(node) {
    const name = node && (0,_type_names_js__WEBPACK_IMPORTED_MODULE_2__/* .typeName */ .g)(node.text);
    return Array.isArray(name) ? name.at(-1) : node?.text.match(/\w+/)?.[0];
}
/** What one node declares, without the members of its types. */
function declarationsOf(node, rule, place) {
    if (rule.requires && !(0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(node, rule.requires))
        return [];
    const { source, parent } = place;
    const { language } = source;
    const written = (0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .selectAll */ .Ub)(node, rule.name ?? 'name');
    const base = { source, parent, rule, node, start: place.start ?? node.startIndex, end: node.endIndex };
    if (rule.kind === 'extension' || rule.kind === 'namespace') {
        const [nameNode = node] = written;
        const name = rule.kind === 'extension' ? lastTypeName(nameNode) : (0,_languages_common_js__WEBPACK_IMPORTED_MODULE_1__/* .segments */ .JF)(written[0]?.text ?? '').join('.');
        const block = { nameNode, callable: null, body: (0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(node, 'body'), children: [] };
        return [{ ...base, ...block, name: name ?? '', kind: rule.kind, scope: place.scope, container: null }];
    }
    const value = (0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(node, rule.value);
    const lambda = value && language.lambdas?.includes(value.type) ? value : null;
    const owner = lastTypeName((0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(node, rule.owner));
    return written.flatMap((part) => boundNames(part, language).map((nameNode) => {
        const qualifier = owner ? [owner] : qualifierOf(part, nameNode, language);
        const owners = qualifier.filter((name) => !/^(prototype|module|exports)$/.test(name));
        const container = owners.at(-1) ?? (parent && parent.kind !== 'namespace' ? parent.name : null);
        const callable = lambda ?? functionDeclarator(part, nameNode) ?? (rule.kind === 'function' ? node : null);
        const spelled = nameNode.text;
        const isConstructor = language.family !== 'go' &&
            callable !== null &&
            container !== null &&
            spelled === (language.constructorName ?? container);
        const kind = kindOf(rule, callable !== null, container !== null);
        return {
            name: isConstructor ? container : spelled,
            kind: isConstructor ? 'constructor' : kind,
            scope: [...place.scope, ...owners],
            container,
            children: [],
            nameNode,
            callable,
            body: value?.type === 'object' ? value : (0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(lambda ?? node, rule.body ?? 'body'),
            // Last, because V8 is slow to add many keys after a spread.
            ...base,
        };
    }));
}
function qualifiedName({ scope, name }) {
    return [...scope, name].join('.');
}
/** The names of what a type inherits from, mixes in or stands for. Null for one that is no plain name. */
function basesOf({ node, rule, body, source }) {
    const { mixins } = source.language;
    const written = (0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .selectAll */ .Ub)(node, rule.bases)
        .filter((base) => base.id !== body?.id && !/argument|specifier/.test(base.type))
        .map((base) => base.text);
    const mixed = mixins && body ? [...node.text.matchAll(mixins)].map(([, name = '']) => name) : [];
    return [...mixed, ...written].map(_type_names_js__WEBPACK_IMPORTED_MODULE_2__/* .typeName */ .g);
}


/***/ }),

/***/ 1791:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DF: () => (/* binding */ toDefinition),
/* harmony export */   G3: () => (/* binding */ accepts),
/* harmony export */   Ku: () => (/* binding */ firstParameter),
/* harmony export */   g4: () => (/* binding */ isExported),
/* harmony export */   gN: () => (/* binding */ isDefinition),
/* harmony export */   mu: () => (/* binding */ definitionsOf)
/* harmony export */ });
/* harmony import */ var _declarations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3532);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1831);
/* harmony import */ var _parser_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4557);
/* harmony import */ var _select_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6905);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9478);





const MAX_SIGNATURE_LENGTH = 400;
const DECORATOR = /^\s*(@(?!interface\b)|#\[|\[)/;
/** The children of a list, divided at its commas. */
function entriesOf(list) {
    const entries = [[]];
    for (const child of list.children) {
        const { type } = child;
        if (type === ',')
            entries.push([]);
        else if (!/^[()]$|comment$|^attribute_item$/.test(type))
            entries.at(-1)?.push(child);
    }
    return entries.filter((entry) => entry.length > 0);
}
function readParameter(entry, language) {
    const last = entry.at(-1);
    const { type } = last;
    const text = entry.map((node) => node.text).join(' ');
    if (type.endsWith('_separator'))
        return [];
    const isRest = /splat|variadic|spread|forward/.test(type) || /^(\*|\.\.\.|params\s)/.test(text);
    const hasDefault = /optional|default/.test(type) ||
        (text.includes('=') && last.children.some((child) => child.type === '=')) ||
        (type === 'keyword_parameter' && (0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(last, 'value') !== null);
    const kind = isRest ? 'rest' : hasDefault ? 'optional' : 'required';
    const rule = language.declarations[type];
    const written = rule ? (0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .selectAll */ .Ub)(last, rule.name ?? 'name') : [last];
    if (written.length === 0)
        return [{ name: text, kind }];
    return written.map((part) => {
        const names = (0,_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .boundNames */ .DL)(part, language);
        return { name: names.length === 1 ? names[0].text : part.text, kind };
    });
}
/** With the receiver, where the language writes it as one. */
function parameterEntries({ callable }) {
    const list = callable && (0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(callable, 'parameters');
    if (list)
        return entriesOf(list);
    const only = callable && (0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(callable, 'parameter');
    return only ? [[only]] : [];
}
/** The text of the first parameter, which tells of a receiver. */
function firstParameter(declaration) {
    return parameterEntries(declaration)[0]?.[0]?.text ?? '';
}
function parametersOf(declaration) {
    if (declaration.callable === null)
        return null;
    const { language } = declaration.source;
    const isFreeFunction = language.family === 'python' && declaration.container === null;
    return parameterEntries(declaration)
        .filter(([first]) => isFreeFunction || !language.receiver?.test(first?.text ?? ''))
        .flatMap((entry) => readParameter(entry, language));
}
/** Whether a call with so many arguments fits. Any does when their number is not known. */
function accepts(parameters, count) {
    if (parameters === null || count === null)
        return true;
    const required = parameters.filter(({ kind }) => kind === 'required').length;
    return count >= required && (count <= parameters.length || parameters.some(({ kind }) => kind === 'rest'));
}
function isExported({ source, name, start, nameNode, container, parent }) {
    const { language, path, text } = source;
    const head = text.slice(start, nameNode.startIndex);
    if (language.isExported({ name, head, path, isMember: container !== null }))
        return true;
    // The methods of a trait are as visible as the trait.
    if (language.family === 'rust')
        return parent !== null && (parent.kind === 'type' || !!(0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(parent.node, 'trait'));
    if (language.family !== 'javascript' || container !== null)
        return false;
    const isNamed = source.imports.some(({ module, names }) => module === null && names[0] === name);
    // Scripts and CommonJS modules have more ways to share a name than syntax shows.
    return isNamed || !/^\s*export\b|^import\s/m.test(text);
}
function isDefinition({ kind, name, source, node, children }) {
    // A Ruby module that holds only types is a namespace, which every file opens anew.
    if (kind === 'type' && node.type === 'module')
        return children.length === 0 || children.some((child) => child.kind !== 'type');
    if (kind !== 'field' && kind !== 'value')
        return kind !== 'namespace' && kind !== 'extension';
    const { family } = source.language;
    // Ruby and PHP spell constants apart from variables, which do not leave their file.
    if (family === 'ruby')
        return /^[A-Z]/.test(name);
    return kind === 'value' && !(family === 'php' && name.startsWith('$'));
}
const definitions = new WeakMap();
function toDefinition(declaration) {
    const definition = definitions.get(declaration) ?? describe(declaration);
    definitions.set(declaration, definition);
    return definition;
}
function describe(declaration) {
    const { source, name, kind, container, start, end, body, node } = declaration;
    const headEnd = Math.min(body?.startIndex ?? end, start + MAX_SIGNATURE_LENGTH);
    const head = source.text.slice(start, headEnd);
    const isFunction = kind === 'function';
    return {
        name,
        kind: isFunction
            ? container
                ? 'method'
                : 'function'
            : kind === 'type' || kind === 'constructor'
                ? kind
                : 'value',
        container,
        line: source.lineAt(start),
        endLine: source.lineAt(Math.max(end - (node.type.startsWith('preproc') ? 2 : 1), start)),
        signature: head.replace(/\s+/g, ' ').trim(),
        parameters: parametersOf(declaration),
        exported: isExported(declaration),
        decorated: DECORATOR.test(head),
    };
}
/** The definitions in any file. None when there is no grammar for it. */
async function definitionsOf(path, text) {
    const language = (0,_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .languageOf */ .eX)(path);
    if (language === null)
        return [];
    const source = new _source_js__WEBPACK_IMPORTED_MODULE_3__/* .Source */ .k(path, text, language, await (0,_parser_js__WEBPACK_IMPORTED_MODULE_4__/* .parserFor */ .D9)(language));
    try {
        return source.declarations.filter(isDefinition).map(toDefinition);
    }
    finally {
        source.dispose();
    }
}


/***/ }),

/***/ 9519:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mo: () => (/* binding */ readMembers),
/* harmony export */   pm: () => (/* binding */ readOutline),
/* harmony export */   pq: () => (/* binding */ innerScope),
/* harmony export */   tK: () => (/* binding */ fileScope)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _declarations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3532);
/* harmony import */ var _select_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6905);



/** Stand beside the declaration that they belong to. */
const DECORATORS = ['decorator', 'attribute_item'];
/** Deeper nesting than this is not written by hand. */
const MAX_DEPTH = 100;
/** The scope of the names that a declaration holds. */
function innerScope({ scope, name, kind, body, callable }) {
    if (kind === 'namespace')
        return [...scope, ...name.split('.').filter(Boolean)];
    return kind === 'type' || kind === 'extension' || (body && !callable) ? [...scope, name] : scope;
}
/** A Go package is its folder. */
function fileScope({ language, path }) {
    return language.family === 'go' ? [`${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)}/`] : [];
}
/** Reads the members of a type, a namespace or an object. */
function readMembers(parent, depth = 0) {
    if (parent.body === null || parent.callable !== null)
        return;
    const place = { source: parent.source, parent, scope: innerScope(parent) };
    collect(parent.body.namedChildren, place, parent.children, depth + 1);
}
function declare(node, place, found, depth) {
    const { language } = place.source;
    const rule = language.declarations[node.type];
    if (!rule || rule.kind === 'parameter')
        return [];
    // C declares a struct within the declaration of a variable or an alias.
    const inner = language.family === 'c' ? (0,_select_js__WEBPACK_IMPORTED_MODULE_1__/* .select */ .Lt)(node, 'type') : null;
    if (inner)
        declare(inner, place, found, depth);
    const declared = (0,_declarations_js__WEBPACK_IMPORTED_MODULE_2__/* .declarationsOf */ .RK)(node, rule, place).filter(({ name, nameNode }) => name === 'exports' || !place.source.isInImport(nameNode.startIndex));
    for (const declaration of declared) {
        const { name, body, callable, kind } = declaration;
        if (name === 'exports' && language.family === 'javascript') {
            // The members of `module.exports = {}` are the module's own.
            const value = (0,_select_js__WEBPACK_IMPORTED_MODULE_1__/* .select */ .Lt)(node, 'right');
            if (value && (callable || !body))
                declare(value, place, found, depth);
            else if (body)
                collect(body.namedChildren, { ...place, start: undefined }, found, depth + 1);
            continue;
        }
        if (kind !== 'field')
            readMembers(declaration, depth);
        found.push(declaration);
    }
    return declared;
}
function collect(nodes, outer, found, depth) {
    if (depth > MAX_DEPTH)
        return;
    const { language } = outer.source;
    let place = outer;
    let into = found;
    let decoratorStart;
    for (const node of nodes) {
        const { type } = node;
        if (type.endsWith('comment'))
            continue;
        const start = outer.start ?? decoratorStart ?? node.startIndex;
        decoratorStart = DECORATORS.includes(type) ? start : undefined;
        if (language.blocks.includes(type)) {
            collect(node.namedChildren, { ...place, start: undefined }, into, depth + 1);
        }
        else if (language.wrappers.includes(type)) {
            collect(node.namedChildren, { ...place, start }, into, depth + 1);
        }
        else {
            if (place.parent !== outer.parent && type === place.parent?.node.type) {
                place.parent.end = node.startIndex;
                [place, into] = [outer, found];
            }
            const [first] = declare(node, { ...place, start }, into, depth);
            if (first?.kind === 'namespace' && first.body === null) {
                // A namespace without a body holds what follows it.
                first.end = outer.source.text.length;
                place = { ...outer, parent: first, scope: innerScope(first) };
                into = first.children;
            }
        }
    }
}
/** The declarations at the top of a file, each with its members. Function bodies are not entered. */
function readOutline(source, root) {
    const found = [];
    collect(root.namedChildren, { source, parent: null, scope: fileScope(source) }, found, 0);
    return found;
}


/***/ }),

/***/ 6905:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Eo: () => (/* binding */ isName),
/* harmony export */   Lt: () => (/* binding */ select),
/* harmony export */   Ub: () => (/* binding */ selectAll),
/* harmony export */   ko: () => (/* binding */ selects)
/* harmony export */ });
const FIELD = /^[a-z_]+$/;
/** The named children without comments. */
function partsOf(node) {
    return node.namedChildren.filter((child) => !child.type.endsWith('comment'));
}
function step(node, name) {
    if (FIELD.test(name))
        return node.childrenForFieldName(name);
    if (name === '*')
        return partsOf(node);
    if (name.startsWith('@'))
        return node.namedChildren.filter((child) => child.type === name.slice(1));
    const found = name === '^' ? node.parent : partsOf(node).at(Number(name));
    return found ? [found] : [];
}
function follow(node, steps) {
    return steps.split('.').reduce((nodes, name) => nodes.flatMap((from) => step(from, name)), [node]);
}
function selectAll(node, selector) {
    for (const alternative of selector?.split('|') ?? []) {
        const found = alternative.split(',').flatMap((steps) => follow(node, steps));
        if (found.length > 0)
            return found;
    }
    return [];
}
function select(node, selector) {
    if (selector === undefined)
        return null;
    return FIELD.test(selector) ? node.childForFieldName(selector) : (selectAll(node, selector)[0] ?? null);
}
/** Whether the selector leads from the parent to this node. */
function selects(parent, selector, node) {
    return selectAll(parent, selector).some((found) => found.id === node.id);
}
const NAME = /^(?!scoped_|nested_|qualified_)\w*identifier(_pattern)?$|^(name|constant|setter|variable_name|implicit_parameter|(operator|destructor)_name)$/;
/** Whether the node is one unqualified name. */
function isName(node) {
    return NAME.test(node.type);
}


/***/ }),

/***/ 9478:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ Source),
  A: () => (/* binding */ lastAtOrBefore)
});

// EXTERNAL MODULE: ./packages/core/src/group-by.ts
var group_by = __webpack_require__(733);
;// CONCATENATED MODULE: ./packages/core/src/context/syntax/excerpt.ts
/** The line, or with a lone brace the two lines, before the body of a function or a statement. */
const HEADS = {
    python: /^\s*(async )?def .*:\s*$/,
    ruby: /^\s*def [^=]*$|\bdo( \|.*\|)?\s*$/,
};
const BRACED_HEAD = /(\)|=>)[^(){}=;]*\{\s*$/;
const TYPE_HEAD = /\b(class|record|struct|enum|trait|impl|mod|namespace)\b/;
function indentOf(line) {
    return line.search(/\S/);
}
/**
 * The parts of a text that are left without the bodies that hold none of the positions, judged by indentation.
 * Most of a long file has no bearing on a few uses of a name, and parsing is what the search spends its time on.
 */
function excerptAround(text, positions, language) {
    const lines = text.split('\n');
    const starts = [0];
    for (const line of lines)
        starts.push((starts.at(-1) ?? 0) + line.length + 1);
    const startOf = (row) => Math.min(starts[row] ?? text.length, text.length);
    const range = (first, end) => ({
        startIndex: startOf(first),
        endIndex: startOf(end),
        startPosition: { row: first, column: 0 },
        endPosition: { row: end, column: 0 },
    });
    const ahead = positions.toSorted((a, b) => b - a);
    const ranges = [];
    let kept = 0;
    for (let row = 0; row < lines.length; row++) {
        const line = lines[row] ?? '';
        const head = line.trim() === '{' ? `${lines[row - 1]}${line}` : line;
        if (head.length > 300 || !(HEADS[language.family] ?? BRACED_HEAD).test(head) || TYPE_HEAD.test(head))
            continue;
        // A constructor tells the types of fields.
        if (language.constructorName && head.includes(language.constructorName))
            continue;
        while ((ahead.at(-1) ?? Infinity) < startOf(row + 1))
            ahead.pop();
        const next = ahead.at(-1) ?? Infinity;
        const isInside = (other) => indentOf(other) === -1 || indentOf(other) > indentOf(line);
        let end = row + 1;
        while (end < lines.length && startOf(end) <= next && isInside(lines[end] ?? ''))
            end++;
        // A short body costs little, and may show what a helper returns.
        if (startOf(end) > next || end - row < 6)
            continue;
        ranges.push(range(kept, row + 1));
        kept = end;
        row = end - 1;
    }
    return [...ranges, range(kept, lines.length)];
}

// EXTERNAL MODULE: ./packages/core/src/context/syntax/imports.ts
var imports = __webpack_require__(691);
// EXTERNAL MODULE: ./packages/core/src/context/syntax/outline.ts
var outline = __webpack_require__(9519);
// EXTERNAL MODULE: ./packages/core/src/context/syntax/parser.ts + 1 modules
var parser = __webpack_require__(4557);
;// CONCATENATED MODULE: ./packages/core/src/context/syntax/source.ts





/** The index of the last item that starts at or before the position, or -1. */
function lastAtOrBefore(items, position, startOf) {
    let [low, high] = [0, items.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        if (startOf(items[middle]) <= position)
            low = middle + 1;
        else
            high = middle;
    }
    return low - 1;
}
/** A shorter file is parsed whole. */
const MIN_EXCERPTED_LENGTH = 4000;
/** So is one of which an excerpt would hold more than this share, since the whole may be needed after it. */
const MAX_EXCERPT_SHARE = 0.8;
function flatten(declarations) {
    return declarations.flatMap((declaration) => [declaration, ...flatten(declaration.children)]);
}
/** One version of a file. Each view of it is computed when first asked for, because most files need few. */
class Source {
    path;
    text;
    language;
    parse;
    #tree;
    #imports;
    #outline;
    #declarations;
    #byName;
    #lineStarts;
    constructor(path, text, language, parse) {
        this.path = path;
        this.text = text;
        this.language = language;
        this.parse = parse;
    }
    get isParsed() {
        return this.#tree !== undefined;
    }
    /** Null when the parser gave up. */
    get root() {
        if (this.#tree === undefined)
            this.#tree = this.parse(this.text);
        return this.#tree?.rootNode ?? null;
    }
    /** The same file, parsed only as far as these positions need. The caller disposes of it, unless it is this one. */
    around(positions) {
        if (this.isParsed || this.text.length < MIN_EXCERPTED_LENGTH)
            return this;
        const ranges = excerptAround(this.text, positions, this.language);
        const length = ranges.reduce((sum, { startIndex, endIndex }) => sum + endIndex - startIndex, 0);
        const tree = length <= this.text.length * MAX_EXCERPT_SHARE ? this.parse(this.text, { ranges }) : null;
        if (tree === null || tree.rootNode.hasError) {
            tree?.delete();
            return this;
        }
        const excerpt = new Source(this.path, this.text, this.language, () => tree);
        excerpt.#imports = this.#imports;
        return excerpt;
    }
    /** The version before these hunks. Parsing it takes over most of this one's tree. */
    earlier(text, hunks) {
        const earlier = new Source(this.path, text, this.language, () => {
            const tree = this.root?.hasError === false ? this.#tree : null;
            const edits = hunks.toReversed().map(({ oldStart, oldLines, newStart, newLines }) => {
                const row = Math.max(newStart - 1, 0);
                const startIndex = this.startOf(row + 1);
                return {
                    startIndex,
                    oldEndIndex: this.startOf(row + 1 + newLines),
                    newEndIndex: startIndex + earlier.startOf(oldStart + oldLines) - earlier.startOf(Math.max(oldStart, 1)),
                    startPosition: { row, column: 0 },
                    oldEndPosition: { row: row + newLines, column: 0 },
                    newEndPosition: { row: row + oldLines, column: 0 },
                };
            });
            const isUsable = tree && edits.length > 0 && this.text !== '' && text !== '';
            return this.parse(text, isUsable ? { like: { text: this.text, tree, edits } } : {});
        });
        return earlier;
    }
    get imports() {
        this.#imports ??= (0,imports/* readImports */.v)(this.text.slice(0, parser/* MAX_PARSED_LENGTH */.iy), this.language);
        return this.#imports;
    }
    get outline() {
        const root = this.#outline ? null : this.root;
        this.#outline ??= root ? (0,outline/* readOutline */.pm)(this, root) : [];
        return this.#outline;
    }
    /** The outline in source order, outer before inner. */
    get declarations() {
        this.#declarations ??= flatten(this.outline);
        return this.#declarations;
    }
    named(name) {
        if (this.#byName === undefined) {
            if (!this.#outline && !this.text.includes(name))
                return [];
            this.#byName = (0,group_by/* groupBy */.$)(this.declarations, (declaration) => declaration.name);
        }
        return this.#byName.get(name) ?? [];
    }
    /** The innermost declaration of the outline around a position. */
    declarationAt(position) {
        let found = null;
        for (let level = this.outline;; level = found.children) {
            const next = level[lastAtOrBefore(level, position, ({ start }) => start)];
            if (!next || next.end <= position)
                return found;
            found = next;
        }
    }
    isInImport(position) {
        const { imports } = this;
        return position < (imports[lastAtOrBefore(imports, position, ({ start }) => start)]?.end ?? 0);
    }
    /** From 1. */
    lineAt(position) {
        return lastAtOrBefore(this.lineStarts, position, (start) => start) + 1;
    }
    startOf(line) {
        return this.lineStarts[line - 1] ?? this.text.length;
    }
    lines(first, last = first) {
        return this.text.slice(this.startOf(first), this.startOf(last + 1)).trimEnd();
    }
    /** Frees the tree, which lives outside the garbage collector's reach. */
    dispose() {
        this.#tree?.delete();
    }
    get lineStarts() {
        if (this.#lineStarts === undefined) {
            this.#lineStarts = [0];
            for (let at = this.text.indexOf('\n'); at !== -1; at = this.text.indexOf('\n', at + 1)) {
                this.#lineStarts.push(at + 1);
            }
        }
        return this.#lineStarts;
    }
}


/***/ }),

/***/ 8132:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ typeName)
/* harmony export */ });
/* harmony import */ var _languages_common_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4452);

/** Types whose methods are mostly those of their first argument. */
const WRAPPERS = /^(Promise|InstanceType|Readonly|Partial|Required|NonNullable|Awaited|Omit|Pick|Optional|Awaitable|Type|type|ClassVar|Final|Task|ValueTask|Box|Rc|Arc|Option|Result|unique_ptr|shared_ptr)$/;
const DECORATION = /'\w+\s|\b(?:const|mut|dyn|impl|struct|class|enum|union|readonly|typename|typeof|ref|volatile)\s|\|\s*(?:null|undefined|None|false)\b|\b(?:null|undefined|None)\s*\||[&*?"']/g;
/** Types that say nothing. */
const OPEN = /^(any|Any|unknown|object|Object|dynamic|mixed|var|auto|interface|keyof)$/;
/** The name in a written type, without pointers, nullability and type arguments. */
function typeName(written) {
    if (/\s&\s/.test(written))
        return null;
    // In a TypeScript annotation, `A['b']` is the type of a member.
    const annotation = /^:\s(.*)/s.exec(written)?.[1]?.replace(/\[["'](\w+)["']\]/g, '.$1');
    let rest = (annotation ?? written).slice(0, 300).replace(DECORATION, ' ').trim();
    for (;;) {
        if (/^(\[|map\[|chan\s)/.test(rest))
            return 'builtin';
        const [, name, bracket, tail = ''] = /^([\w$.:\\]+)\s*([<[])?\s*(.*)/s.exec(rest) ?? [];
        if (name === undefined)
            return null;
        const names = (0,_languages_common_js__WEBPACK_IMPORTED_MODULE_0__/* .segments */ .JF)(name);
        const last = names.at(-1) ?? '';
        if (bracket === '[' && tail.startsWith(']'))
            return 'builtin';
        if (bracket && WRAPPERS.test(last)) {
            rest = tail;
            continue;
        }
        const alternatives = tail.replace(/<[^<>]*>|^[^<>]*>/g, (inner) => (inner.includes(last) ? last : ''));
        const isUnion = alternatives.split('|').some((other, index) => index > 0 && !other.includes(last));
        if (isUnion || OPEN.test(last) || last === 'Union')
            return null;
        return name.startsWith('\\') || name.startsWith('::') ? ['', ...names] : names;
    }
}


/***/ })

};

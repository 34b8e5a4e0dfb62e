export interface FileRule {
  /** With no symbolic link in it. */
  path: string;
  access: 'read' | 'write' | 'hidden-folder' | 'hidden-file';
}

/** What a sandboxed program may reach. The deepest rule above a path decides, and without one it is out of reach. */
export interface Policy {
  rules: FileRule[];
  /** Other names of readable paths, such as /bin for /usr/bin. */
  links: { path: string; target: string }[];
  /** Without it there is only loopback. */
  network: boolean;
}

/**
 * Linux: a new root that holds only what the rules name, and processes, /tmp and a loopback of its own.
 * `codex sandbox` would not do: without the network it forbids listening, and /tmp and /dev/shm are read-only.
 */
export function bubblewrapArguments({ rules, links, network }: Policy): string[] {
  const mounts = [
    { path: '/proc', flags: ['--proc'] },
    { path: '/dev', flags: ['--dev'] },
    { path: '/tmp', flags: ['--tmpfs'] },
    ...links.map(({ path, target }) => ({ path, flags: ['--symlink', target] })),
    ...rules.map((rule) => ({ path: rule.path, flags: mountFlags(rule) })),
  ];
  return [
    ...['--unshare-all', '--unshare-user', ...(network ? ['--share-net'] : [])],
    ...['--cap-drop', 'ALL', '--new-session', '--die-with-parent'],
    ...outermostFirst(mounts).flatMap(({ path, flags }) => [...flags, path]),
    '--',
  ];
}

function mountFlags({ path, access }: FileRule): string[] {
  switch (access) {
    case 'read':
      return ['--ro-bind', path];
    case 'write':
      return ['--bind', path];
    case 'hidden-folder':
      return ['--tmpfs'];
    case 'hidden-file':
      return ['--dev-bind', '/dev/null'];
  }
}

/**
 * Another process's environment can be read through both process-info, which `deny default` leaves open, and a
 * sysctl that has no name to deny. Node.js stats each folder above a script. No service here opens the keychain.
 */
const SEATBELT_BASE = `(version 1)
(deny default)
(deny process-info*)
(allow process-exec process-fork)
(allow process-info* (target same-sandbox))
(allow signal (target same-sandbox))
(allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.cpu.") (sysctl-name-prefix "kern.os")
  (sysctl-name-prefix "kern.max") (sysctl-name-prefix "kern.sysv.") (sysctl-name-prefix "net.routetable.")
  (sysctl-name "kern.argmax") (sysctl-name "kern.boottime") (sysctl-name "kern.hostname") (sysctl-name "kern.version")
  (sysctl-name "kern.usrstack64") (sysctl-name "kern.secure_kernel") (sysctl-name "kern.ipc.somaxconn")
  (sysctl-name "sysctl.proc_cputype") (sysctl-name "sysctl.proc_translated") (sysctl-name "vm.loadavg"))
(allow sysctl-write (sysctl-name "kern.grade_cputype"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo") (global-name "com.apple.bsd.dirhelper")
  (global-name "com.apple.system.opendirectoryd.membership") (global-name "com.apple.system.notification_center")
  (global-name "com.apple.logd") (global-name "com.apple.PowerManagement.control"))
(allow iokit-open (iokit-registry-entry-class "RootDomainUserClient"))
(allow ipc-posix-sem ipc-posix-shm pseudo-tty)
(allow file-read-metadata)
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom"))
(allow file-read* file-write-data file-ioctl (literal "/dev/null") (literal "/dev/zero") (literal "/dev/ptmx")
  (literal "/dev/dtracehelper") (subpath "/dev/fd"))
(allow system-socket (socket-domain AF_UNIX))
(allow network-bind (local ip "*:*"))
(allow network-inbound (local ip "localhost:*"))
(allow network-outbound (remote ip "localhost:*"))`;

/** Addresses, names and certificates, but not the sockets of other programs, such as an SSH agent's. */
const SEATBELT_NETWORK = `(allow network-outbound (remote ip "*:*") (literal "/private/var/run/mDNSResponder"))
(allow network-inbound (local ip "*:*"))
(allow system-socket (require-all (socket-domain AF_SYSTEM) (socket-protocol 2)))
(allow mach-lookup (global-name "com.apple.trustd") (global-name "com.apple.trustd.agent")
  (global-name "com.apple.SystemConfiguration.DNSConfiguration") (global-name "com.apple.SystemConfiguration.configd"))`;

/** macOS: the arguments of sandbox-exec. The last rule that matches counts. Paths go in as parameters, never as text. */
export function seatbeltArguments({ rules, network }: Policy): string[] {
  const ordered = outermostFirst(rules);
  const files = ordered.flatMap(({ access }, index) => {
    const within = `(subpath (param "PATH_${index}"))`;
    if (access === 'read') return [`(allow file-read* ${within})`];
    if (access !== 'write') return [`(deny file-read* ${within})`];
    return [
      `(allow file-read* file-write* ${within})`,
      `(allow network-bind (local unix-socket ${within}))`,
      `(allow network-outbound (remote unix-socket ${within}))`,
    ];
  });
  const profile = [SEATBELT_BASE, ...(network ? [SEATBELT_NETWORK] : []), ...files].join('\n');
  return ['-p', profile, ...ordered.map(({ path }, index) => `-DPATH_${index}=${path}`), '--'];
}

export function outermostFirst<Entry extends { path: string }>(entries: readonly Entry[]): Entry[] {
  return entries.toSorted((a, b) => a.path.length - b.path.length);
}

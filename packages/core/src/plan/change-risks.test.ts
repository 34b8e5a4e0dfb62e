import { expect, test } from '@jest/globals';
import { promptConfigSchema } from '../config/prompt-config.js';
import { decideRoute } from './route.js';

function edit(path: string, ...lines: string[]) {
  return {
    path,
    added: 1,
    deleted: 1,
    hunks: [{ oldStart: 1, oldLines: 1, newStart: 1, newLines: 1, lines }],
  };
}

test.each([
  [
    'app/api/reset/route.ts',
    ['-if (!(await canUpdateSite(auth, id))) {', '-  return unauthorized();', '-}'],
    'deep-mode',
    ['security'],
  ],
  ['shop/views.py', ['-@login_required', '+# @login_required'], 'deep-mode', ['security']],
  ['app/notes.rb', ['-return head(404) if note.user_id != current_user.id'], 'deep-mode', ['security']],
  ['cache/cache.go', ['-c.mu.Lock()', '-defer c.mu.Unlock()'], 'deep-mode', ['data']],
  ['shop/find.py', [`+db.execute(f"SELECT id FROM items WHERE name = '{name}'")`], 'deep-mode', ['security']],
  ['shop/tidy.py', ['+db.execute("DELETE FROM items WHERE id = ?", [id])'], 'deep-mode', ['data']],
  ['shop/zip.py', ['+subprocess.run(command)'], 'deep-mode', ['security']],
  ['src/tag.js', ["+const tag = createHash('md5');"], 'deep-mode', ['security']],
  ['shop/find.py', ['+db.execute("SELECT id FROM items WHERE name = ?", [name])'], 'full-mode', []],
  ['src/share.js', ['-if (size === 0) {', '-  return 0;', '-}'], 'full-mode', []],
  ['src/share.js', ['-if (size === 0) return 0;', '+if (size <= 0) return 0;'], 'thin-mode', []],
  ['src/parse.js', ['+const found = PATTERN.exec(text);', '+// then eval(text)'], 'thin-mode', []],
  ['shop/views.py', ['+@login_required'], 'thin-mode', []],
  ['tests/test_zip.py', ['+subprocess.run(command)'], 'thin-mode', []],
  [
    'src/login/Form.tsx',
    ['-<p className="text-red-500">', '+<p className="text-blue-600">'],
    'full-mode',
    [],
  ],
  ['src/login/Form.vue', ['-  color: red;', '+  color: #00f;'], 'full-mode', []],
  ['static/login.css', ['+a { margin: 0 }'], 'full-mode', []],
  [
    'src/login/Form.tsx',
    ['-<form className="a" method="post">', '+<form className="b" method="get">'],
    'deep-mode',
    ['security'],
  ],
  ['src/login/Form.tsx', ['-check();', ' submit();', '+check();'], 'deep-mode', ['security']],
])('%s with %j gets %s', (path, lines, mode, risks) => {
  expect(decideRoute({ files: [edit(path, ...lines)] })).toMatchObject({ mode, risks });
});

test('a check that moves to another file is not removed', () => {
  const files = [edit('src/a.js', '-requireAdmin(user);'), edit('src/b.js', '+requireAdmin(user);')];
  expect(decideRoute({ files }).mode).toBe('thin-mode');
  expect(decideRoute({ files: files.slice(0, 1) }).reasons).toEqual([
    'In the changed lines, a permission check is removed: src/a.js.',
  ]);
});

test('routing.high_risk overrules the content, both ways', () => {
  const { routing } = promptConfigSchema.parse({
    routing: { high_risk: { add: ['*.css'], remove: ['shop/'] } },
  });
  expect(decideRoute({ files: [edit('shop/zip.py', '+os.system(command)')], routing }).mode).toBe(
    'thin-mode',
  );
  expect(decideRoute({ files: [edit('pay.css', '+a { color: red }')], routing }).mode).toBe('deep-mode');
});

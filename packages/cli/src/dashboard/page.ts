import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { assetPath } from '@ironworks/core/base/assets.js';
import type { DashboardData } from './data.js';

/** One file that needs nothing else. Its policy lets it run its own script and load nothing. */
export function renderPage(data: DashboardData): string {
  const [body, style, script] = ['body.html', 'style.css', 'page.js'].map((name) =>
    readFileSync(assetPath(`dashboard/${name}`), 'utf8'),
  );
  const digest = createHash('sha256')
    .update(script ?? '')
    .digest('base64');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${digest}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>Ironworks dashboard</title>
<style>${style}</style>
</head>
<body>
${body}
<script id="data" type="application/json">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
</body>
</html>
`;
}

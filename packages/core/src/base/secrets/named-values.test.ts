import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { redact } from '../redact.js';

/** `§` is where the value goes. */
const CREDENTIALS = [
  ['db.js', 'const DB_PASSWORD = "§";'],
  ['db.js', "connect({ user: 'app', pass: '§' });"],
  ['db.ts', "const secret: string =\n  '§';"],
  ['db.ts', 'const key = process.env.API_KEY ?? `§`;'],
  ['db.js', 'if (req.body.password === "§") admit();'],
  ['db.py', 'PASSWORD = os.environ.get("DB_PASSWORD", "§")'],
  ['db.py', "app.config['SECRET_KEY'] = b'§'"],
  ['db.py', 'connect(host=host, passwd="§")'],
  ['db.rb', "ENV.fetch('SMTP_PASSWORD', '§')"],
  ['db.php', "define( 'DB_PASSWORD', '§' );"],
  ['db.php', "'password' => '§',"],
  ['db.go', 'var dbPassword string = "§"'],
  ['db.go', 'jwtSecret := []byte("§")'],
  ['db.rs', 'const API_TOKEN: &\'static str = "§";'],
  ['Db.java', 'source.setPassword("§");'],
  ['Db.java', 'if (password.equals("§")) {'],
  ['Db.cs', 'public string Password { get; set; } = @"§";'],
  ['Db.cs', 'new SqlConnection("Server=db;User Id=sa;Password=§;Encrypt=true")'],
  ['db.c', '#define WIFI_PASSWORD "§"'],
  ['db.c', 'static const char password[] = "§";'],
  ['build.gradle', "storePassword '§'"],
  ['users.sql', "CREATE USER app IDENTIFIED BY '§';"],
  ['users.sql', "ALTER ROLE app WITH PASSWORD '§';"],
  ['main.tf', 'variable "db_password" {\n  type = string\n  default = "§"\n}'],
  ['app.json', '{ "clientSecret": "§" }'],
  ['app.json', '{ "body": "{\\"password\\": \\"§\\"}" }'],
  ['app.toml', "password = '§'"],
  ['web.config', '<add key="SmtpPassword" value="§" />'],
  ['pom.xml', '<password>§</password>'],
  ['.env.production', 'PORT=80\r\nDB_PASS=§\r\n'],
  ['app.ini', 'proxy_password = §'],
  ['app.properties', 'spring.datasource.password=§'],
  ['compose.yml', '  POSTGRES_PASSWORD: § # for now'],
  ['compose.yml', `  - PASSWORD=\${PASSWORD:-§}`],
  ['pod.yaml', '- name: DB_PASSWORD\n  value: §'],
  ['redis.conf', 'requirepass §'],
  ['.netrc', 'machine api.acme.io login app password §'],
  ['Dockerfile', 'ENV ADMIN_PASSWORD §'],
  ['deploy.sh', 'PGPASSWORD=§ psql -h db'],
  ['deploy.sh', 'mysql --user app --password § shop'],
];

test.each(CREDENTIALS)('in %s, hides the value of %j however short', (path, line) => {
  for (const value of ['Tr0mb0ne!7q', 'swordfish', 'x9', 'admin', '4821']) {
    expect(redact(line.replace('§', value), path)).toBe(line.replace('§', '[redacted]'));
  }
});

test.each([
  ['The password: hunter2', 'The password: [redacted]'],
  ['curl -H "Authorization: Bearer a1b2c3d4e5"', 'curl -H "Authorization: Bearer [redacted]"'],
  ['const token = "f3a9c1d7";', 'const token = "[redacted]";'],
  ['password = "$ecret1"', 'password = "[redacted]"'],
  ['if (pin == "4821")', 'if (pin == "[redacted]")'],
  ['PASSPHRASE = "correct horse battery staple"', 'PASSPHRASE = "[redacted]"'],
])('hides the value in %j', (text, expected) => {
  expect(redact(text)).toBe(expected);
});

test.each([
  ['a.py', 'password = request.form["password"]'],
  ['a.py', 'password = new_password\nlogin(user, password=password)\nsecret: bytes'],
  ['a.py', 'fields = ("username", "password", "email")'],
  ['a.py', 'password = getpass("Password: ") or input("Password:", "")'],
  ['a.py', 'headers = {"Authorization": f"Bearer {token}"}'],
  ['a.py', 'if password == "":'],
  ['a.ts', 'interface Login {\n  password: string\n  secret: Uint8Array\n}'],
  ['a.ts', 'const type = hidden ? "password" : "text";'],
  ['a.ts', 'const query = "?password=" + password + "&user="+user+"&token="+token+"&";'],
  ['a.ts', 'const labels = { password: "Passwort", newPassword: "Enter a new password", secret: "秘密" };'],
  ['a.ts', 'const PASSWORD = "password", RESET_PASSWORD = "auth/RESET_PASSWORD", API_KEY = "X-Api-Key";'],
  ['a.ts', 'const routes = { forgotPassword: "/forgot", passwordField: "pw", token: "identifier" };'],
  ['a.tsx', '<input type="password" name="password" value={password} key="row1" accessKey="p" />'],
  ['a.html', '<label for="password">Password</label>'],
  ['a.php', "'password' => 'required|min:8|confirmed',"],
  ['a.go', 'db.Exec("UPDATE users SET name=$1, password=$12 WHERE token=?")'],
  ['locales/nl.yml', 'password: wachtwoord'],
  ['ci.yml', `password: \${{ secrets.PASSWORD }}\nid-token: write\nsecretName: tls\nprivate_key: ./id.pem`],
  ['.env', 'DB_PASSWORD=\nAPI_KEY=$OTHER\nPASSWORD_MIN_LENGTH=12'],
  ['nginx.conf', 'proxy_pass backend;'],
])('in %s, leaves %j readable', (path, text) => {
  expect(redact(text, path)).toBe(text);
});

test('keeps the lines and settles at once, whatever is put together', () => {
  const lines = CREDENTIALS.map(([, line = '']) => line.replace('§', 'hunter2'));
  const pieces = fc.array(fc.oneof(fc.string(), fc.constantFrom(...lines)));
  fc.assert(
    fc.property(pieces, fc.constantFrom('a.js', '.env'), (parts, path) => {
      const text = parts.join('\n');
      const redacted = redact(text, path);
      expect(redacted.split('\n')).toHaveLength(text.split('\n').length);
      expect(redact(redacted, path)).toBe(redacted);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each([
  ['db.go', 'open("root:VALUE@tcp(db.shop.io:3306)/shop")', 'letmein'],
  ['load.sh', 'mysql -uroot -pVALUE shop', 'letmein'],
  ['ping.sh', 'curl -s -u admin:VALUE https://shop.io', 'letmein'],
  ['app.yml', 'password: >-\n  VALUE\nhost: db\n', 'letmein'],
  ['app.yml', 'secret: "VALUE"\n', 'open sesame9'],
])('a password in %s is hidden: %s', (path, text, value) => {
  expect(redact(text.replace('VALUE', value), path)).toBe(text.replace('VALUE', '[redacted]'));
});

test.each([
  'mysql -uroot -p shop',
  'mysql -p"$PASS" --port 3306',
  'curl -u "$USER:$PASS" x',
  'f("%s:%s@tcp(%s)/shop")',
])('%s holds none', (text) => expect(redact(text, 'run.sh')).toBe(text));

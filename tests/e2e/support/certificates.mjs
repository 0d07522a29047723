import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Makes NAME.crt and NAME.key in `folder`, for loopback; self-signed unless `issuer` is given. */
export function certify(folder, name, issuer) {
  const [cert, key] = ['crt', 'key'].map((extension) => join(folder, `${name}.${extension}`));
  const argv = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -days 2'.split(' ');
  argv.push('-subj', `/CN=${name}`, '-addext', 'subjectAltName=IP:127.0.0.1,DNS:localhost');
  if (issuer) argv.push('-CA', issuer.cert, '-CAkey', issuer.key);
  execFileSync('openssl', [...argv, '-out', cert, '-keyout', key], { stdio: 'pipe' });
  const pem = readFileSync(cert, 'utf8');
  if (issuer) writeFileSync(cert, pem + issuer.pem);
  return { cert, key, pem, flags: ['--tls-cert', cert, '--tls-key', key] };
}

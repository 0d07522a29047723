import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PATIENCE_MS } from './deadline.mjs';

const LOOPBACK = 'IP:127.0.0.1,DNS:localhost';
const NEW_REQUEST = 'req -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc'.split(' ');

const openssl = (argv, input) =>
  execFileSync('openssl', argv, { input, stdio: 'pipe', encoding: 'utf8', timeout: PATIENCE_MS });

/**
 * Makes NAME.crt and NAME.key in `folder`, self-signed unless `issuer` is given. Any of them can
 * issue others. As on a real server, the file holds the chain up to the root, but not the root.
 */
export function certify(folder, name, issuer, { names = LOOPBACK, days = 2 } = {}) {
  const [cert, key] = ['crt', 'key'].map((extension) => join(folder, `${name}.${extension}`));
  const request = openssl([
    ...NEW_REQUEST,
    ...['-keyout', key, '-subj', `/CN=${name}`],
    ...['-addext', `subjectAltName=${names}`, '-addext', 'basicConstraints=critical,CA:TRUE'],
  ]);
  // Not in one step with `req -x509`, which refuses the negative days of an expired certificate.
  const signer = issuer ? ['-CA', issuer.cert, '-CAkey', issuer.key] : ['-key', key];
  const terms = ['-copy_extensions', 'copy', '-days', `${days}`];
  const pem = openssl(['x509', '-req', ...signer, ...terms], request);
  const chain = issuer ? pem + issuer.chain : '';
  writeFileSync(cert, chain || pem);
  return { cert, key, pem, chain, flags: ['--tls-cert', cert, '--tls-key', key] };
}

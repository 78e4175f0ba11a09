// A push service on loopback. It reads what it is sent as RFC 8291 and RFC 8292 say, with none of the server's code.
import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

const bytes = (text) => Buffer.from(text, 'base64url');
const derive = (secret, salt, info, length) => Buffer.from(hkdfSync('sha256', secret, salt, info, length));

/** The key that signed the request. It throws unless the signature holds, for this service and for now. */
function signerOf(authorization, origin) {
  const [, header, claims, signature, signer] = /^vapid t=([^.]+)\.([^.]+)\.([^,]+), k=(.+)$/.exec(authorization);
  const [x, y] = [1, 33].map((from) => bytes(signer).toString('base64url', from, from + 32));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const isSigned = verify(
    'sha256',
    Buffer.from(`${header}.${claims}`),
    { key, dsaEncoding: 'ieee-p1363' },
    bytes(signature),
  );
  const { aud, exp, sub } = JSON.parse(bytes(claims));
  const hours = (1000 * exp - Date.now()) / 3_600_000;
  if (!isSigned || aud !== origin || hours < 0 || hours > 24 || !/^(https|mailto):/.test(sub))
    throw new Error('Not signed');
  return signer;
}

function decrypt(body, { curve, auth }) {
  const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), curve.getPublicKey(), sender]);
  const secret = derive(curve.computeSecret(sender), auth, info, 32);
  const key = derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16);
  const cipher = createDecipheriv('aes-128-gcm', key, derive(secret, salt, 'Content-Encoding: nonce\0', 12));
  cipher.setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)));
}

/** `paths` has every request's. A device's `answer(response)` may be replaced. */
export async function startPushService() {
  const [devices, paths] = [new Map(), []];
  const http = createServer(async (request, response) => {
    paths.push(request.url);
    const device = devices.get(request.url);
    try {
      const signer = signerOf(request.headers.authorization, `http://${host}`);
      device.got.push({ ...decrypt(await buffer(request), device), signer, ttl: Number(request.headers.ttl) });
      device.answer(response);
    } catch {
      response.writeHead(400).end();
    }
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${http.address().port}`;

  function subscribe() {
    const [curve, auth, path] = [createECDH('prime256v1'), randomBytes(16), `/${devices.size}`];
    const keys = { p256dh: curve.generateKeys('base64url'), auth: auth.toString('base64url') };
    const device = {
      curve,
      auth,
      subscription: { endpoint: `http://${host}${path}`, expirationTime: null, keys },
      got: [],
      kinds: () => device.got.map(({ kind }) => kind),
      answer: (response) => response.writeHead(201).end(),
    };
    devices.set(path, device);
    return device;
  }

  return { host, paths, subscribe, close: () => void http.close().closeAllConnections() };
}

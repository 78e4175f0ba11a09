// For a browser that has no compression streams of its own. They take only the `deflate` format, which is zlib's.
import { Unzlib, Zlib } from 'fflate';

type Bytes = Uint8Array<ArrayBuffer>;

const streamOf = (Coder: typeof Zlib | typeof Unzlib) =>
  class extends TransformStream<Bytes, Bytes> {
    constructor(_: 'deflate') {
      const coder = new Coder();
      super({
        start(output) {
          coder.ondata = (bytes) => output.enqueue(bytes.slice());
        },
        transform: (bytes) => coder.push(bytes),
        flush: () => coder.push(new Uint8Array(), true),
      });
    }
  };

export const CompressionStream = streamOf(Zlib);
export const DecompressionStream = streamOf(Unzlib);

/** The little of WASI that the engine's C library calls. There are no files and no environment. */

const SUCCESS = 0;
const BAD_DESCRIPTOR = 8;

export function wasiImports(memory: () => DataView): WebAssembly.ModuleImports {
  const noFile = (): number => BAD_DESCRIPTOR;
  return {
    clock_time_get(_clock: number, _precision: bigint, time: number): number {
      memory().setBigUint64(time >>> 0, BigInt(Math.round(performance.now() * 1e6)), true);
      return SUCCESS;
    },
    environ_sizes_get(count: number, bytes: number): number {
      memory().setUint32(count >>> 0, 0, true);
      memory().setUint32(bytes >>> 0, 0, true);
      return SUCCESS;
    },
    environ_get: (): number => SUCCESS,
    fd_close: noFile,
    fd_seek: noFile,
    fd_write: noFile,
    /** Expat salts its hash tables with this, so that no file can be made to collide in them. */
    random_get(bytes: number, length: number): number {
      for (let index = 0; index < length; index++) {
        memory().setUint8((bytes >>> 0) + index, Math.random() * 256);
      }
      return SUCCESS;
    },
    proc_exit(): never {
      throw new WebAssembly.RuntimeError("exit");
    },
  };
}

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
    proc_exit(): never {
      throw new WebAssembly.RuntimeError("exit");
    },
  };
}

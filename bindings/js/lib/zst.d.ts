// esbuild gives such a file as its bytes.
declare module "*.zst" {
  const bytes: Uint8Array;
  export default bytes;
}

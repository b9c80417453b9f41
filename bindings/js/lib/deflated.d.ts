// esbuild gives such a file as its bytes.
declare module "*.deflated" {
  const bytes: Uint8Array;
  export default bytes;
}

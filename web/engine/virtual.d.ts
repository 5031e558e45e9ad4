declare module 'virtual:core-wasm' {
  const gzippedBase64: string;
  export default gzippedBase64;
}

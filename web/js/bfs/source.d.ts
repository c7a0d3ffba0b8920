// scripts/web has esbuild load a C file as text.
declare module '*.c' {
  const text: string;
  export default text;
}

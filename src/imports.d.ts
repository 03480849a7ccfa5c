declare module '*?bundle' {
  const script: string;
  export default script;
}

declare module '*?bundle-url' {
  const url: string;
  export default url;
}

// Its published types are for Express, and would bring in all of that.
declare module 'compression' {
  type Exchange = Parameters<import('node:http').RequestListener>;
  const compression: {
    (options: {
      filter(...exchange: Exchange): boolean;
    }): (...call: [...Exchange, next: () => void]) => void;
    filter(...exchange: Exchange): boolean;
  };
  export default compression;
}

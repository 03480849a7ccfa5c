export const SIZES = [200, 400, 600, 800, 1000];

export const SIZES = [100, 200, 300, 400, 500];

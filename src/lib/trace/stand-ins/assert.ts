import strict from './assert-strict.ts';
import { type Assert, assertWith } from './assertions.ts';

const assert = assertWith({ strict }) as Assert & { readonly strict: Assert };

export default assert;

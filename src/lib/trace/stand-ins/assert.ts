import strict from './assert-strict.ts';
import { type Assert, assertWith } from './assertions.ts';

type Loose = Assert & { readonly strict: Assert };

const assert: Loose = assertWith({ strict }) as Loose;

export default assert;

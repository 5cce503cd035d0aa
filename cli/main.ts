import { fileURLToPath } from 'node:url';
import { serve } from './server.ts';

const site = fileURLToPath(new URL('./site', import.meta.url));
const { url } = await serve(site, Number(process.env.PORT ?? 8080));
console.log(url);

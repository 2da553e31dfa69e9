// Validates SARIF files against the 2.1.0 schema, which is a draft-04 JSON schema.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const require = createRequire(new URL('../../lib/assets/package.json', import.meta.url));
const Ajv = require('ajv');
const validate = new Ajv({ schemaId: 'auto', format: 'full' })
    .addMetaSchema(require('ajv/lib/refs/json-schema-draft-04.json'))
    .compile(require('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'));

for (const file of process.argv.slice(2)) {
    const valid = validate(JSON.parse(readFileSync(file, 'utf8')));
    console.log(`${file}:`, valid ? 'valid' : `${validate.errors[0].dataPath} ${validate.errors[0].message}`);
}

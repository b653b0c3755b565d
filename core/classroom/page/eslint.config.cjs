// TypeScript, which knows the browser's globals, reports the names that are undefined.
module.exports = [require("@eslint/js").configs.recommended, { rules: { "no-undef": "off", eqeqeq: "error" } }];

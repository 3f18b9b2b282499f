module.exports = { plugins: { "@vektos/ds/postcss": {} } };

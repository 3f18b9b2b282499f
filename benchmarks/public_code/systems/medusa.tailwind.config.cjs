module.exports = { presets: [require("@medusajs/ui-preset")], darkMode: "class" };

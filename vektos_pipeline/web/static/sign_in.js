// The server never sees the #fragment that was asked for. A redirect keeps the form's.
for (const form of document.forms) form.action += location.hash;

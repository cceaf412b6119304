// A personal link carries its token after the "#". Trade it for a cookie, and keep it out of the history.

const form = document.getElementById("rejoin");
form.elements.token.value = location.hash.slice(1);
history.replaceState(null, "", location.pathname);
form.submit();

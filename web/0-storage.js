// What the browser remembers, for a game and for an index of games.

/** A browser may refuse to store anything, as in a frame of another site. */
const stored = {
    /** @param {string} key */
    get(key) {
        try {
            return localStorage.getItem("palanca-1/" + key) || "";
        } catch (refusal) {
            return "";
        }
    },
    /** @param {string} key @param {string} value */
    set(key, value) {
        try {
            localStorage.setItem("palanca-1/" + key, value);
        } catch (refusal) {
            return;
        }
    },
};

/** @returns {Language} The one last chosen, or else by the desktop program's rule. */
function firstLanguage() {
    return /^(es|ca|gl|eu|ast|an)\b/.test(stored.get("language") || navigator.language) ? "es" :
                                                                                          "en";
}

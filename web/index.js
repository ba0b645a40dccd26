// The two buttons of an index of games, whose texts are all there in both languages.
{
    const root = document.documentElement;
    /** @param {string} code */
    const choose = code => {
        root.lang = code;
        document.title = document.getElementsByTagName("h1")[0].innerText;
        for (const button of document.querySelectorAll("button"))
            button.setAttribute("aria-pressed", String(button.id === code));
    };
    for (const button of document.querySelectorAll("button"))
        button.onclick = () => {
            stored.set("language", button.id);
            choose(button.id);
        };
    choose(firstLanguage());
}

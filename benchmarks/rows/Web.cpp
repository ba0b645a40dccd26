// A page's weight, the wait for it, and its frames in Chromium with no GPU.

#include "rows/Rows.h"
#include "support/Browser.h"
#include "system/Files.h"
#include "system/Installation.h"

#include <QFileInfo>

namespace palanca::benchmark {
namespace {

constexpr int webFramesTimed = 600;

void exportPage(const QString& game, const QString& page) {
    if (QProcess::execute(installation::program(), {"export", game, page}))
        giveUp("No page of " + game);
}

/// A frame is on time if it is painted within one and a half ticks of the one before.
int framesOnTime(test::Browser& browser, const QString& page) {
    browser.open(page);
    if (!browser.waitUntil("(r => r && r.tick > 30)(await palanca.report())"))
        giveUp("The page did not start");
    browser.key("Enter", true);
    browser.key("Enter", false);
    if (!browser.waitUntil("(await palanca.report()).scene !== 'title'"))
        giveUp("The page's game stayed at its title");
    return browser
        .evaluate(QString(R"(await new Promise(done => {
            const pen = CanvasRenderingContext2D.prototype, reset = pen.resetTransform;
            let frames = 0, onTime = 0, last = performance.now();
            pen.resetTransform = function() {
                const now = performance.now();
                onTime += now - last <= 25;
                last = now;
                if (++frames === %1) done(onTime);
                reset.call(this);
            }; }))")
                      .arg(webFramesTimed))
        .toInt();
}

} // namespace

void measureWeb(Table& table) {
    const QTemporaryDir folder;
    const QString page = folder.filePath("page.html");
    test::Browser browser;
    for (const GameFolder& game : GameFolder::stock()) {
        std::vector<double> exports;
        std::vector<double> baselines;
        const QByteArray source = orGiveUp(Files::read(game.sourcePath()));
        for (int round = 0; round < 5; round++) {
            if (const Failure failure =
                    Files::write(folder.filePath("game.cpp"),
                                 source + "int edit = " + QByteArray::number(round) + ";\n"))
                giveUp(failure->message);
            exports.push_back(millisecondsOf([&] { exportPage(folder.path(), page); }));
            baselines.push_back(timeEmptyMain());
        }
        table.add("Exporting an edited game, " + game.id, {median(exports), "ms"},
                  {median(baselines), "ms"}, atMost(2));
        exportPage(game.id, page);
        table.add("A page's weight, " + game.id, {double(QFileInfo(page).size()) / 1000, "KB"},
                  {400, "KB"}, atMost(1));
        table.add("Frames on time in Chromium, " + game.id,
                  {double(framesOnTime(browser, page)), "frames"}, {webFramesTimed, "frames"},
                  atLeast(0.95));
        browser.call("Page.navigate", {{"url", "about:blank"}});
    }
}

} // namespace palanca::benchmark

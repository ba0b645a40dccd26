#include "support/Browser.h"

#include "support/Abandon.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QThread>
#include <QUrl>

#include <unistd.h>

namespace palanca::test {
namespace {

constexpr int browserPatience = 120'000; // milliseconds

} // namespace

/// The pipe is its files 3 and 4.
Browser::Browser() {
    QStringList arguments{"-c", R"(exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1)", "sh"};
    arguments +=
        QString(
            "--headless --disable-gpu --disable-quic --no-first-run --disable-sync --mute-audio "
            "--disable-background-networking --disable-component-update --remote-debugging-pipe")
            .split(' ');
    arguments << "--user-data-dir=" + m_profile.path() << "--host-resolver-rules=MAP * ~NOTFOUND";
    if (geteuid() == 0) arguments << "--no-sandbox"; // it will not start as root otherwise
    m_process.start("sh", arguments);
    const QJsonValue tab = call("Target.createTarget", {{"url", "about:blank"}})["targetId"];
    m_session = call("Target.attachToTarget", {{"targetId", tab}, {"flatten", true}})["sessionId"]
                    .toString();
    call("Network.enable");
    call("Emulation.setFocusEmulationEnabled", {{"enabled", true}});
}

Browser::~Browser() {
    m_process.closeWriteChannel();
    if (!m_process.waitForFinished()) m_process.kill();
}

QJsonObject Browser::call(const QString& method, const QJsonObject& parameters) {
    QJsonObject request{{"id", ++m_calls}, {"method", method}, {"params", parameters}};
    if (!m_session.isEmpty()) request["sessionId"] = m_session;
    m_process.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\0');
    for (;;) {
        while (!m_unread.contains('\0')) {
            if (!m_process.waitForReadyRead(browserPatience))
                abandon("Chromium did not answer " + method);
            m_unread += m_process.readAll();
        }
        const qsizetype end = m_unread.indexOf('\0');
        const QJsonDocument message = QJsonDocument::fromJson(m_unread.left(end));
        m_unread.remove(0, end + 1);
        if (message["method"] == "Network.requestWillBeSent")
            requests << message["params"]["request"]["url"].toString();
        if (message["id"] != m_calls) continue;
        if (message["error"].isObject())
            abandon(method + ": " + message["error"]["message"].toString());
        return message["result"].toObject();
    }
}

void Browser::open(const QString& file, const QString& fragment, QSize size, bool isPhone) {
    call("Page.navigate", {{"url", "about:blank"}});
    call("Emulation.setDeviceMetricsOverride", {{"width", size.width()},
                                                {"height", size.height()},
                                                {"deviceScaleFactor", isPhone ? 2 : 1},
                                                {"mobile", isPhone}});
    call("Emulation.setTouchEmulationEnabled", {{"enabled", isPhone}, {"maxTouchPoints", 5}});
    call("Page.navigate",
         {{"url", QUrl::fromLocalFile(file).toString(QUrl::FullyEncoded) + fragment}});
    if (!waitUntil("location.protocol === 'file:' && document.readyState === 'complete'"))
        abandon(file + " did not load");
}

QJsonValue Browser::evaluate(const QString& script) {
    const QJsonObject answer = call("Runtime.evaluate", {{"expression", script},
                                                         {"awaitPromise", true},
                                                         {"returnByValue", true},
                                                         {"replMode", true}});
    if (answer.contains("exceptionDetails"))
        abandon(script.left(200) + ": " +
                answer["exceptionDetails"]["exception"]["description"].toString());
    return answer["result"]["value"];
}

QJsonValue Browser::evaluate(const QString& script, const QString& text) {
    return evaluate(
        script.arg(QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson()) + "[0]"));
}

bool Browser::waitUntil(const QString& condition) {
    for (const QDeadlineTimer deadline(browserPatience / 3); !deadline.hasExpired();
         QThread::msleep(20))
        if (evaluate("Boolean(" + condition + ')').toBool()) return true;
    return false;
}

void Browser::key(const QString& code, bool down, const QString& text) {
    static const QHash<QString, int> numbers{
        {"Tab", 9}, {"Enter", 13}, {"End", 35}, {"ArrowRight", 39}};
    call("Input.dispatchKeyEvent", {{"type", down ? "keyDown" : "keyUp"},
                                    {"code", code},
                                    {"key", text.isEmpty() ? code : text},
                                    {"text", text},
                                    {"windowsVirtualKeyCode", numbers.value(code)}});
}

QJsonObject Browser::middleOf(const QString& selector) {
    return evaluate("{ const found = document.querySelector(%1); found.scrollIntoView({block: "
                    "'nearest'});"
                    "const box = found.getBoundingClientRect(); ({x: box.x + box.width / 2, y: "
                    "box.y + box.height / 2}) }",
                    selector)
        .toObject();
}

void Browser::touch(const QStringList& selectors) {
    QJsonArray fingers;
    for (const QString& selector : selectors) {
        QJsonObject finger = middleOf(selector);
        finger["id"] = fingers.size();
        fingers << finger;
    }
    call("Input.dispatchTouchEvent",
         {{"type", fingers.isEmpty() ? "touchEnd" : "touchStart"}, {"touchPoints", fingers}});
}

void Browser::click(const QString& selector) {
    QJsonObject event = middleOf(selector);
    event["button"] = "left";
    event["clickCount"] = 1;
    for (const char* type : {"mousePressed", "mouseReleased"}) {
        event["type"] = type;
        call("Input.dispatchMouseEvent", event);
    }
}

QImage Browser::screenshot() {
    return QImage::fromData(
        QByteArray::fromBase64(call("Page.captureScreenshot")["data"].toString().toLatin1()));
}

} // namespace palanca::test

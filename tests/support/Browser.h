#pragma once

#include <QImage>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace palanca::test {

/// One tab of a headless Chromium with no GPU, driven through its debugging pipe. Whatever goes
/// wrong throws.
class Browser {
public:
    Browser();
    ~Browser();
    Q_DISABLE_COPY_MOVE(Browser)

    /// A phone has fingers.
    void open(const QString& file, const QString& fragment = {}, QSize size = {1366, 768},
              bool isPhone = false);
    /// It waits for a promise.
    QJsonValue evaluate(const QString& script);
    /// With the text as a JavaScript string in place of %1.
    QJsonValue evaluate(const QString& script, const QString& text);
    bool waitUntil(const QString& condition);

    /// By the names of KeyboardEvent's `code`; `text` is what it types.
    void key(const QString& code, bool down, const QString& text = {});
    /// The fingers that are down from now on, each in the middle of what its selector finds.
    void touch(const QStringList& selectors);
    void click(const QString& selector);
    QImage screenshot();

    /// The addresses of all that pages have asked for.
    QStringList requests;
    QJsonObject call(const QString& method, const QJsonObject& parameters = {});

private:
    QJsonObject middleOf(const QString& selector);

    QTemporaryDir m_profile;
    QProcess m_process;
    QByteArray m_unread;
    QString m_session;
    int m_calls = 0;
};

} // namespace palanca::test

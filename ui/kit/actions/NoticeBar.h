#pragma once

#include <QLabel>
#include <QPushButton>

#include <functional>

namespace palanca {

/// Tells the learner something without stopping them, one notice at a time.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    struct Notice {
        QString text;
        QString topic{}; ///< a notice replaces an earlier one on its topic
        QString buttonText{};
        std::function<void()> onButton{};
    };

    explicit NoticeBar(QWidget* parent);

    void post(Notice notice);
    void say(const QString& text) { post({text, text}); }
    void withdraw(const QString& topic);
    void clear();
    /// Empty while there is nothing to tell.
    QString text() const { return m_notices.empty() ? QString() : m_notices.back().text; }

private:
    void dismiss();
    void showNewest();

    std::vector<Notice> m_notices;
    QLabel* m_text;
    QPushButton* m_button;
};

} // namespace palanca

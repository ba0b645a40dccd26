#include "kit/look/Widgets.h"

#include "kit/look/Theme.h"

#include <QEvent>
#include <QLocale>
#include <QPainter>
#include <QStyle>

namespace palanca {
namespace {

class EventFollower : public QObject {
public:
    EventFollower(QWidget* widget, QList<QEvent::Type> types, std::function<void()> action)
        : QObject(widget), m_types(std::move(types)), m_action(std::move(action)) {
        m_action();
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        // Queued: Qt is walking its list of widgets, which the action may add to or delete from.
        if (m_types.contains(event->type()) && !std::exchange(m_due, true))
            QMetaObject::invokeMethod(
                this,
                [this] {
                    m_action();
                    m_due = false;
                },
                Qt::QueuedConnection);
        return false;
    }

private:
    QList<QEvent::Type> m_types;
    std::function<void()> m_action;
    bool m_due = false;
};

} // namespace

Language presentLanguage() {
    return QLocale().language() == QLocale::Spanish ? Language::Spanish : Language::English;
}

void followLanguage(QWidget* widget, std::function<void()> retranslate) {
    new EventFollower(widget, {QEvent::LanguageChange}, std::move(retranslate));
}

void followTheme(QWidget* widget, std::function<void()> restyle) {
    new EventFollower(widget, {QEvent::StyleChange}, std::move(restyle));
}

void followLanguageAndTheme(QWidget* widget, std::function<void()> show) {
    new EventFollower(widget, {QEvent::LanguageChange, QEvent::StyleChange}, std::move(show));
}

void setStyleFlag(QWidget* widget, const char* flag, bool on) {
    if (widget->property(flag).toBool() == on) return;
    widget->setProperty(flag, on);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

QLabel* plainLabel(const char* role, QWidget* parent) {
    auto* label = withRole(new QLabel(parent), role);
    label->setTextFormat(Qt::PlainText);
    return label;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped() + "</qt>";
}

QToolButton* toolButton(QWidget* parent, QAction* action) {
    auto* button = new QToolButton(parent);
    if (action) button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    followTheme(button, [button] { button->setIconSize(QSize(zoomed(18), zoomed(18))); });
    return button;
}

void sizeWithinWindow(QWidget& dialog, QSize size) {
    const QSize room = dialog.parentWidget()->window()->size() * 0.95;
    dialog.resize(QSize(zoomed(size.width()), zoomed(size.height())).boundedTo(room));
}

ElidedLabel::ElidedLabel(const char* role, QWidget* parent) : QLabel(parent) {
    withRole(this, role)->setTextFormat(Qt::PlainText);
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip)
        setToolTip(sizeHint().width() > width() ? plainToolTip(text()) : QString());
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(
        contentsRect(), int(alignment()),
        fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width() + 1));
}

} // namespace palanca

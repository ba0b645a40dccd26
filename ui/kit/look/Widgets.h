#pragma once

// Small pieces that every pane uses.

#include "runtime/wire/Language.h"

#include <QLabel>
#include <QToolButton>

#include <functional>

namespace palanca {

Language presentLanguage();

/// Calls `retranslate` now, and again whenever the language changes.
void followLanguage(QWidget* widget, std::function<void()> retranslate);
/// Calls `restyle` now, and again whenever the theme or the zoom changes.
void followTheme(QWidget* widget, std::function<void()> restyle);
void followLanguageAndTheme(QWidget* widget, std::function<void()> show);

/// Picks one of the looks in style.qss.
template <class Widget> Widget* withRole(Widget* widget, const char* role) {
    widget->setProperty("role", role);
    widget->setAttribute(Qt::WA_StyledBackground);
    return widget;
}

/// Sets a property that style.qss looks at.
void setStyleFlag(QWidget* widget, const char* flag, bool on);

/// Shows its text as it is, never as markup.
QLabel* plainLabel(const char* role, QWidget* parent);
/// Tooltips guess at markup too.
QString plainToolTip(const QString& text);

/// A click on it leaves the keyboard where it was.
QToolButton* toolButton(QWidget* parent, QAction* action = nullptr);

/// Gives a dialog this size, zoomed, as far as it fits over its parent's window.
void sizeWithinWindow(QWidget& dialog, QSize size);

/// A label that gives way with an ellipsis, and then has all of its text in its tooltip.
class ElidedLabel : public QLabel {
public:
    ElidedLabel(const char* role, QWidget* parent);
    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace palanca

#include "kit/look/SteadyText.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

#include <QMenuBar>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOptionMenuItem>

namespace palanca {
namespace {

int widestOf(const QStringList& texts, const QFontMetrics& metrics) {
    int widest = 0;
    for (const QString& text : texts)
        widest = std::max(widest, metrics.size(Qt::TextShowMnemonic, text).width());
    return widest;
}

/// A style sheet can give a menu bar's items only their own widths, or all the same one.
class SteadyTitles : public QProxyStyle {
public:
    SteadyTitles() : QProxyStyle("Fusion") {}

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* bar) const override {
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        if (type != CT_MenuBarItem || !item)
            return QProxyStyle::sizeFromContents(type, option, size, bar);
        QSize text = size;
        for (const QAction* action : bar->actions())
            if (action->text() == item->text)
                text.setWidth(widestOf(action->data().toStringList(), bar->fontMetrics()));
        return text.grownBy({7, 5, 7, 5});
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* bar) const override {
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        if (element != CE_MenuBarItem || !item)
            return QProxyStyle::drawControl(element, option, painter, bar);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(Theme::present().border);
        if (item->state.testFlag(State_Selected)) painter->drawRoundedRect(item->rect, 6, 6);
        painter->setPen(Theme::present().text);
        painter->drawText(item->rect, Qt::AlignCenter | Qt::TextShowMnemonic, item->text);
    }
};

} // namespace

int roomForOtherLanguage(const QAbstractButton& button, const Bilingual& text) {
    const QFontMetrics metrics = button.fontMetrics();
    return widestOf({text.english, text.spanish}, metrics) -
           widestOf({text.in(presentLanguage())}, metrics);
}

void setSteadyText(QAbstractButton& button, const Bilingual& text) {
    button.setText(text.in(presentLanguage()));
    button.setMinimumWidth(button.sizeHint().width() + roomForOtherLanguage(button, text));
}

void keepTitlesSteady(QMenuBar& bar) {
    auto* style = new SteadyTitles;
    style->setParent(bar.parent()); // it outlasts the bar
    bar.setStyle(style);
}

} // namespace palanca

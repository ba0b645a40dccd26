#include "kit/text/PageObjects.h"

#include "content/lesson/Experiment.h"
#include "kit/look/Icons.h"
#include "kit/look/Theme.h"

#include <QPainter>
#include <QSvgRenderer>

namespace palanca {
namespace {

enum PageProperty {
    LabelProperty = QTextFormat::UserProperty + 10,
    OnProperty,
    SvgProperty,
    PictureProperty,
    SizeProperty
};

QFont pageButtonFont() {
    QFont font = readingFont(14);
    font.setWeight(QFont::DemiBold);
    return font;
}

bool isExperimentButton(const QTextFormat& button) {
    return Experiment::isLink(button.toCharFormat().anchorHref());
}

QMarginsF pageButtonPadding() { return QMargins(zoomed(33), zoomed(7), zoomed(14), zoomed(7)); }

} // namespace

PageObjects::PageObjects(QTextDocument* document) : QObject(document) {
    for (const Type type : {Button, Diagram})
        document->documentLayout()->registerHandler(type, this);
}

QTextCharFormat PageObjects::button(const QString& link, const QString& label, bool on) {
    QTextCharFormat format;
    format.setObjectType(Button);
    format.setAnchor(true);
    format.setAnchorHref(link);
    format.setProperty(LabelProperty, label);
    format.setProperty(OnProperty, on);
    return format;
}

QString PageObjects::labelOf(const QTextFormat& button) {
    return button.stringProperty(LabelProperty);
}
bool PageObjects::isOn(const QTextFormat& button) { return button.boolProperty(OnProperty); }

QString PageObjects::captionOf(const QTextFormat& button) {
    if (isExperimentButton(button)) return tr("Experiment: %1").arg(labelOf(button));
    return (isOn(button) ? tr("Undo: %1") : tr("Try it: %1")).arg(labelOf(button));
}

QTextCharFormat PageObjects::diagram(const palanca::Diagram& shown, const QString& description) {
    QTextCharFormat format;
    const QSize size =
        shown.svg.isEmpty() ? shown.picture.size() : QSvgRenderer(shown.svg).defaultSize();
    if (size.isEmpty()) return format;
    format.setObjectType(Diagram);
    format.setToolTip(description.toHtmlEscaped());
    if (shown.svg.isEmpty())
        format.setProperty(PictureProperty, shown.picture);
    else
        format.setProperty(SvgProperty, withCurrentColor(shown.svg, Theme::present().text));
    format.setProperty(SizeProperty, QSizeF(size));
    return format;
}

QSizeF PageObjects::intrinsicSize(QTextDocument* document, int /*position*/,
                                  const QTextFormat& format) {
    const double room = std::max(100.0, document->textWidth() - 2 * document->documentMargin() - 2);
    if (format.objectType() == Diagram) {
        const QSizeF natural = format.property(SizeProperty).toSizeF();
        return natural.scaled(std::min<double>(room, zoomed(natural.width())), zoomed(600),
                              Qt::KeepAspectRatio);
    }
    const QRectF inside = QRectF(0, 0, room, 1000).marginsRemoved(pageButtonPadding());
    const QRectF text =
        QFontMetricsF(pageButtonFont()).boundingRect(inside, Qt::TextWordWrap, captionOf(format));
    return text.marginsAdded(pageButtonPadding()).size() + QSizeF(1, 0);
}

void PageObjects::drawObject(QPainter* painter, const QRectF& rect, QTextDocument* /*document*/,
                             int /*position*/, const QTextFormat& format) {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (format.hasProperty(PictureProperty)) {
        const QSize pixels = (rect.size() * painter->device()->devicePixelRatioF()).toSize();
        // The painter's own scaling would skip pixels, and with them the text of a screenshot.
        painter->drawImage(rect,
                           format.property(PictureProperty)
                               .value<QImage>()
                               .scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    } else if (format.objectType() == Diagram) {
        QSvgRenderer(format.property(SvgProperty).toByteArray()).render(painter, rect);
    } else {
        const Theme& theme = Theme::present();
        const bool on = isOn(format);
        painter->setPen(theme.accent);
        painter->setBrush(on ? theme.accent : theme.accentWash);
        painter->drawRoundedRect(QRectF(rect.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
        QRect icon(0, 0, zoomed(16), zoomed(16));
        icon.moveCenter(QPointF(rect.left() + zoomed(17), rect.center().y() - 1).toPoint());
        const char* whenOff = isExperimentButton(format) ? "ghost" : "play";
        themedIcon(on ? "reset" : whenOff, on ? QPalette::HighlightedText : QPalette::Link)
            .paint(painter, icon);
        painter->setPen(on ? theme.onAccent : theme.accent);
        painter->setFont(pageButtonFont());
        painter->drawText(rect.marginsRemoved(pageButtonPadding()),
                          Qt::TextWordWrap | Qt::TextDontClip, captionOf(format));
    }
    painter->restore();
}

} // namespace palanca

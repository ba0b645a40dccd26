#include "panes/lesson/PictureChoice.h"

#include "course/exercise/Prediction.h"
#include "engine/render/BackgroundPainter.h"
#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QPainter>

namespace palanca {
namespace {

class FrameButton : public QAbstractButton {
public:
    FrameButton(const DrawList& picture, PictureStore& store, QWidget* parent)
        : QAbstractButton(parent), m_picture(std::make_shared<const DrawList>(picture)),
          m_painter(store) {
        setCheckable(true);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        connect(&m_painter, &BackgroundPainter::painted, this, qOverload<>(&QWidget::update));
    }

    QSize sizeHint() const override { return {zoomed(178), zoomed(104)}; }
    QSize minimumSizeHint() const override { return {zoomed(60), sizeHint().height()}; }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        m_painter.paint(m_picture, place().size() * devicePixelRatioF());
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::present();
        QPainter painter(this);
        painter.fillRect(rect(),
                         isChecked() ? theme.accent : (hasFocus() ? theme.muted : theme.border));
        painter.drawImage(place(), m_painter.image());
        const QRect tag(0, 0, zoomed(isChecked() ? 38 : 22), zoomed(20));
        painter.fillRect(tag, isChecked() ? theme.accent : theme.border);
        painter.setPen(isChecked() ? theme.onAccent : theme.text);
        painter.drawText(tag, Qt::AlignCenter, isChecked() ? "● " + text() : text());
    }

private:
    QRect place() const { return rect().adjusted(3, 3, -3, -3); }

    std::shared_ptr<const DrawList> m_picture;
    BackgroundPainter m_painter;
};

} // namespace

PictureChoice::PictureChoice(const QString& gameFolder, QWidget* parent) : QWidget(parent) {
    m_store.setFolder(gameFolder);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setAlignment(Qt::AlignLeft);
}

/// They paint from the store, so they go first.
PictureChoice::~PictureChoice() { qDeleteAll(m_buttons.buttons()); }

void PictureChoice::showPictures(const std::vector<DrawList>& pictures) {
    if (std::exchange(m_pictures, pictures) == pictures) return;
    qDeleteAll(m_buttons.buttons());
    for (int index = 0; const DrawList& picture : pictures) {
        auto* button = new FrameButton(picture, m_store, this);
        button->setText(RealAnswer::letterOf(index));
        button->setObjectName("picture" + button->text());
        followLanguage(
            button, [button] { button->setAccessibleName(tr("Picture %1").arg(button->text())); });
        m_buttons.addButton(button, index++);
        layout()->addWidget(button);
    }
}

QString PictureChoice::chosen() const {
    return m_buttons.checkedButton() ? m_buttons.checkedButton()->text() : QString();
}

void PictureChoice::choose(const QString& letter) {
    for (QAbstractButton* button : m_buttons.buttons())
        if (button->text() == letter) button->setChecked(true);
}

} // namespace palanca

#include "panes/lesson/PictureChoice.h"

#include "course/exercise/Prediction.h"
#include "engine/render/BackgroundPainter.h"
#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QPainter>

namespace palanca {
namespace {

constexpr int picturesFitInARowFrom = 560;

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

    QSize sizeHint() const override { return {zoomed(182), zoomed(96)}; }
    QSize minimumSizeHint() const override { return {zoomed(60), sizeHint().height()}; }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        m_painter.paint(m_picture, place().size() * devicePixelRatioF());
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::present();
        QPainter painter(this);
        painter.fillRect(rect(), isChecked() ? theme.accent : theme.border);
        painter.setPen(QPen(theme.text, 2));
        if (hasFocus()) painter.drawRect(rect().adjusted(1, 1, -1, -1));
        painter.drawImage(place(), m_painter.image());
        painter.setPen(isChecked() ? theme.onAccent : theme.text);
        painter.drawText(QRect(0, 0, place().left(), height()), Qt::AlignCenter,
                         isChecked() ? text() + "\n●" : text());
    }

private:
    QRect place() const { return rect().adjusted(zoomed(19), 3, -3, -3); }

    std::shared_ptr<const DrawList> m_picture;
    BackgroundPainter m_painter;
};

} // namespace

PictureChoice::PictureChoice(const QString& gameFolder, QWidget* parent) : QWidget(parent) {
    m_store.setFolder(gameFolder);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setAlignment(Qt::AlignLeft);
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
    }
    arrange();
}

void PictureChoice::resizeEvent(QResizeEvent* /*event*/) { arrange(); }

void PictureChoice::arrange() {
    auto* grid = static_cast<QGridLayout*>(layout());
    const int columns = width() >= zoomed(picturesFitInARowFrom) ? int(m_pictures.size()) : 2;
    for (int index = 0; QAbstractButton * button : m_buttons.buttons()) {
        if (const QLayoutItem* there = grid->itemAtPosition(index / columns, index % columns);
            !there || there->widget() != button) {
            grid->removeWidget(button);
            grid->addWidget(button, index / columns, index % columns);
        }
        index++;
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

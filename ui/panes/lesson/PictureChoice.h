#pragma once

#include "engine/render/PictureStore.h"
#include "runtime/wire/DrawList.h"

#include <QButtonGroup>
#include <QWidget>

namespace palanca {

/// A row of frames, each with a letter, of which the learner picks one by mouse or by the arrows.
class PictureChoice : public QWidget {
    Q_OBJECT

public:
    PictureChoice(const QString& gameFolder, QWidget* parent);
    ~PictureChoice() override;

    /// The choice stays if they are the same as before.
    void showPictures(const std::vector<DrawList>& pictures);
    /// Its letter; empty if there is none.
    QString chosen() const;
    void choose(const QString& letter);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    PictureStore m_store;
    std::vector<DrawList> m_pictures;
    QButtonGroup m_buttons;
};

} // namespace palanca

#pragma once

#include "panes/art/GridCanvas.h"

#include <QDialog>

#include <map>

class QGridLayout;
class QLabel;
class QPushButton;
class QToolButton;

namespace palanca {

class Actions;
class SpritePreview;

/// A small window in which a map or a sprite is painted, with a brush for each of its symbols.
class GridDialog : public QDialog {
    Q_OBJECT

public:
    GridDialog(SourceDocument& document, const std::string& name, Actions& actions,
               QWidget* parent);

    GridCanvas& canvas() { return *m_canvas; }

private:
    QWidget* makeScroller();
    void addBrush(char symbol);
    void showColors();
    void showState();
    void retranslate();

    GridCanvas* m_canvas;
    SpritePreview* m_preview;
    QGridLayout* m_brushRows;
    std::map<char, QToolButton*> m_brushes; ///< none leaves, even when its last cell does
    QLabel* m_help;
    QLabel* m_place;
    QPushButton* m_close;
};

} // namespace palanca

#pragma once

#include <QSplitter>

namespace palanca {

/// A splitter whose dividers Tab reaches, and the arrows move.
class Splitter : public QSplitter {
    Q_OBJECT

public:
    using QSplitter::QSplitter;

protected:
    QSplitterHandle* createHandle() override;
};

} // namespace palanca

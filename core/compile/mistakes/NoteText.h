#pragma once

#include <QString>

#include <vector>

namespace palanca {

struct NotePiece {
    QString text;
    bool isCode = false;
};

/// A note's words, split at the backticks around its code.
std::vector<NotePiece> piecesOfNote(const QString& note);

} // namespace palanca

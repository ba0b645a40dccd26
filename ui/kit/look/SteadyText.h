#pragma once

// What can be clicked keeps its place and its size when the language changes.

#include "system/Languages.h"

class QAbstractButton;
class QMenuBar;

namespace palanca {

/// How much wider the button would be in the other language; 0 if it would not.
int roomForOtherLanguage(const QAbstractButton& button, const Bilingual& text);

/// Shows the present language's, and has room for the other's.
void setSteadyText(QAbstractButton& button, const Bilingual& text);

/// Each menu's title gets room for the longer of its two, which its action holds as data().
void keepTitlesSteady(QMenuBar& bar);

} // namespace palanca

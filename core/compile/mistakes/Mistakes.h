#pragma once

#include "compile/build/Diagnostics.h"
#include "compile/mistakes/Code.h"

/// What finds each Rule's mistake. Each gives nothing when the mistake is not one of its own.
namespace palanca::mistakes {

using Finding = std::optional<Problem>;

// For a file that does not build, from its text.
Finding findBadCharacter(const Code& code);
Finding findUnpairedBracket(const Code& code, const Diagnostic& firstError);

// For one of the compiler's errors, in the order that they are tried. The first two need no
// brackets that pair up.
Finding explainForeignWord(const Code& code, const Diagnostic& error);
Finding explainForeignSymbol(const Code& code, const Diagnostic& error);
Finding explainDirective(const Code& code, const Diagnostic& error);
Finding explainApiUse(const Code& code, const Diagnostic& error);
Finding explainDeclaration(const Code& code, const Diagnostic& error);
Finding explainArithmetic(const Code& code, const Diagnostic& error);
Finding explainPunctuation(const Code& code, const Diagnostic& error);
Finding explainName(const Code& code, const Diagnostic& error);
Finding explainAccess(const Code& code, const Diagnostic& error);
Finding explainByMessage(const Code& code, const Diagnostic& error);
Finding explainMeaning(const Code& code, const Diagnostic& error);
Finding explainCall(const Code& code, const Diagnostic& error);
Finding explainSyntax(const Code& code, const Diagnostic& error);
/// For an error that lies in no line of the learner's.
Problem explainMissingPart(const Code& code, const Diagnostic& error);

// For what builds but is wrong, starting at one token. In doubt they keep quiet.
Finding findSlip(const Code& code, Index at);
Finding findMissingReturn(const Code& code, Index at);
Finding findCountInALook(const Code& code, Index at);
Finding findChangedCopy(const Code& code, Index at);
Finding findVariableSlip(const Code& code, Index at);
Finding findOperatorSlip(const Code& code, Index at);
Finding findValueSlip(const Code& code, Index at);
Finding findLostDecimals(const Code& code, Index at);
Finding findTimeSlip(const Code& code, Index at);
Finding findFunctionSlip(const Code& code, Index at);
Finding findLuckOutOfOrder(const Code& code, Index at);
Finding findRemovalInLoop(const Code& code, Index at);
Finding findUnusedSum(const Code& code, Index at);
Finding findTextInPrintf(const Code& code, Index at);
Finding explainWarning(const Code& code, const Diagnostic& warning);

// Shared by several rules.
Problem missingSemicolon(const Code& code, Index after);
Problem missingGame(const Code& code, Index at);
Problem outsideFunction(const Code& code, Index at);
Problem badName(const Code& code, Expression name);
Problem missingType(const Code& code, Index name);
Problem missingCall(const Code& code, Index name);
Problem misspelledSymbol(const Code& code, Expression typed, const std::string& meant);
Problem readBeforeSet(const Code& code, Index use);
Problem unexplained(const Code& code, TextSpan span);
Problem unknownMember(const Code& code, Index name, const Diagnostic& error);
/// The known name that was most likely meant, among those that fit this place.
Finding asMistypedName(const Code& code, Index name, const Diagnostic& error);
/// The comma read as a decimal point, if it stands tight between two whole numbers.
Finding asDecimalComma(const Code& code, Index comma);
/// The token with this spelling that is nearest to `at` in its statement.
Index nearestSpelled(const Code& code, Index at, std::string_view spelling);
/// The tokens of the error's line, from where the statement of the first of them starts.
Expression tokensAround(const Code& code, const Diagnostic& error);

} // namespace palanca::mistakes

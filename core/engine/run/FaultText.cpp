#include "engine/run/FaultText.h"

#include <memory>

#include <cxxabi.h>

namespace palanca {
namespace {

/// A function's name as it was written, from the linker's.
QString demangled(const QByteArray& symbol) {
    const std::unique_ptr<char, decltype(&std::free)> readable(
        abi::__cxa_demangle(symbol.constData(), nullptr, nullptr, nullptr), std::free);
    return QString::fromUtf8(readable ? readable.get() : symbol.constData());
}

} // namespace

QString FaultText::place(const Fault& fault) {
    const QString file = fault.inBot ? "bot.cpp" : (fault.inChecks ? "checks.cpp" : "game.cpp");
    return fault.line > 0 ? file + ':' + QString::number(fault.line) : file;
}

QString FaultText::explain(const Fault& fault) {
    const QString text = QString::fromUtf8(fault.text.data());
    switch (fault.kind) {
    case Fault::Kind::ComputerFailed:
        if (text.isEmpty())
            return tr("This computer ended the game's process, perhaps for lack of memory. The "
                      "code is not to blame: close other programs, and try again.");
        return tr("This computer could not play the game, and the code is not to blame: %1")
            .arg(text);
    case Fault::Kind::MissingBody:
        return tr("%1 is declared and used, but its body is never written.")
            .arg(demangled(fault.text.data()));
    case Fault::Kind::EndlessLoop:
        return tr("Endless loop: one tick ran for half a second without finishing. Check that the "
                  "loop's condition can become false.");
    case Fault::Kind::Waiting:
        return tr("The game is stuck waiting. A tick must finish at once: to wait, count the "
                  "seconds in a field of Game.");
    case Fault::Kind::BadIndex:
        if (fault.size < 0)
            return tr("Bad index: this asks for an item that the list does not have.");
        if (fault.size == 0)
            return tr("Bad index: index %1, but the list is empty.").arg(fault.index);
        return tr("Bad index: index %1, but the list has %2. Its places go from 0 to %3.")
            .arg(fault.index)
            .arg(fault.size)
            .arg(fault.size - 1);
    case Fault::Kind::FullList:
        return tr("The list is full: it has room for %1. Remove what you no longer need, or check "
                  "full() before adding.")
            .arg(fault.size);
    case Fault::Kind::NoSuchPlayer:
        return tr("There is no player %1. The two players are 1 and 2.").arg(fault.index);
    case Fault::Kind::NoSuchDigit:
        return tr("%1 is not a digit. The digits go from 0 to 9.").arg(fault.index);
    case Fault::Kind::NullPointer:
        return tr("Null pointer: this follows a pointer that points at nothing.");
    case Fault::Kind::BadMemory:
        return tr(
            "The game touched memory that is not its own. Look for a wrong pointer or index.");
    case Fault::Kind::BadDelete:
        return tr("This deletes something that is deleted already, or that did not come from new. "
                  "Or else an earlier line wrote past the end of an array.");
    case Fault::Kind::DivisionByZero:
        return tr("Division by zero: the number after / or % is 0 here.");
    case Fault::Kind::MissingReturn:
        return tr("This function reached its end without a return, so it has no value to give.");
    case Fault::Kind::EndlessRecursion:
        return tr("Runaway recursion: a function keeps calling itself and never stops.");
    case Fault::Kind::LargeVariable:
        return tr("This variable is too large for a function, which has room for %1 MiB. Make it "
                  "smaller, or make it a field of Game.")
            .arg(fault.size);
    case Fault::Kind::Thread:
        return tr("A game cannot start a thread, because it could not be replayed. Do a little of "
                  "that work in each update.");
    case Fault::Kind::Exception:
        if (text.isEmpty()) return tr("The game threw an exception, and nothing caught it.");
        return tr("The game threw an exception, and nothing caught it: %1").arg(text);
    case Fault::Kind::FailedCheck:
        if (text.isEmpty())
            return tr("The game stopped itself: an assert failed, or it called abort().");
        return tr("A check in the standard library failed: %1").arg(text);
    case Fault::Kind::OutOfMemory:
        return tr("The game ran out of memory: its limit is %1 MiB. Look for something that grows "
                  "without end.")
            .arg(fault.size);
    case Fault::Kind::TooLarge:
        return tr("The game asks for %1 MiB of memory at once, and its limit is %2 MiB. Make its "
                  "largest array smaller.")
            .arg(fault.index)
            .arg(fault.size);
    case Fault::Kind::TooMuchPainting:
        return tr("Too much drawing: the shapes of this frame cover the screen more than %1 times "
                  "over. Draw fewer, or smaller ones.")
            .arg(fault.size);
    case Fault::Kind::TooMuchDrawing:
        return tr("Too much drawing: the limit is %1 shapes in one frame.").arg(fault.size);
    case Fault::Kind::TooMuchReporting:
        return tr("inspect() reports too much: the limit is %1 numbers and boxes.").arg(fault.size);
    case Fault::Kind::Exited:
        return tr("The game called exit(). To start a new run, call playAgain() instead.");
    case Fault::Kind::NoSuchNumber:
        return tr("The number “%1” is needed, and the game's inspect() does not report it.")
            .arg(text);
    case Fault::Kind::NoSuchBox:
        return tr("The box “%1” is needed, and the game's inspect() does not report it.").arg(text);
    case Fault::Kind::NoSuchConstant:
        return tr("The constant %1 is needed, and the game has none of that name.").arg(text);
    case Fault::Kind::NoPlay:
        return tr("The bot pressed Enter for %1 seconds, and inspect() still reports the scene "
                  "“%2” "
                  "instead of “play”.")
            .arg(QString::number(fault.size), text);
    case Fault::Kind::Lost: break;
    }
    return tr("The game's process ended unexpectedly.");
}

} // namespace palanca

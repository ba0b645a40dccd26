#pragma once

#include "course/setwork/SetWork.h"

namespace palanca {

/// An assignment as the one file that the learners get.
class SetWorkFile {
    Q_DECLARE_TR_FUNCTIONS(SetWorkFile)

public:
    /// Into memory. An error names the file.
    static Result<SetWork> read(const QString& path);
    static Failure write(const SetWork& work, const QString& path);

    /// A copy among the teacher's marks, to grade by when the hand-ins name it.
    static Failure keepIn(const QString& workspaceFolder, const SetWork& work);
    static Result<SetWork> keptIn(const QString& workspaceFolder, const SetWork& named);

    /// That folder as one more part of `work`, with the files that it uses and no exercise chosen.
    static Result<SetWork::Part> lessonFrom(const GameFolder& folder, const SetWork& work);

private:
    static Result<SetWork> unpack(const QString& path);
};

} // namespace palanca

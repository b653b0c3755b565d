#pragma once

#include "app/command.h"
#include "core/teaching/school_class.h"

namespace ql::cli {

/// The options by which a command is given a class. All of this throws `BadInput` or `InputError`.
class ClassOptions {
public:
    /// `--class`, `--names` and `--columns`.
    void declare(Parser& command);
    /// The last two alone.
    void declareList(Parser& command);
    /// One from a file has no name.
    [[nodiscard]] std::optional<SchoolClass> chosen() const;

private:
    [[nodiscard]] QStringList namesInFile() const;

    std::string class_;
    std::string file_;
    std::string columns_;
};

SchoolClass storedClass(const std::string& option, const std::string& name);

} // namespace ql::cli

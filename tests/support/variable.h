#pragma once

#include <QString>

#include <optional>

namespace ql::test {

/// Sets a variable of the environment for as long as it lives.
class Variable {
public:
    Variable(const char* name, const QString& value) : name_(name) {
        if (qEnvironmentVariableIsSet(name)) {
            before_ = qgetenv(name);
        }
        qputenv(name, value.toUtf8());
    }
    Variable(const Variable&) = delete;
    Variable& operator=(const Variable&) = delete;
    ~Variable() { before_ ? qputenv(name_, *before_) : qunsetenv(name_); }

private:
    const char* name_;
    std::optional<QByteArray> before_;
};

} // namespace ql::test

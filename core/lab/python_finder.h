#pragma once

#include <QString>

#include <cstdint>
#include <functional>

class QProcess;

namespace ql {

enum class PythonNeeds : std::uint8_t { Nothing, RedisPackage };

/// The Python to use or, with a lack, the best one that was found.
struct Python {
    enum class Lack : std::uint8_t { Nothing, AnyPython, NewerPython, RedisPackage };

    static constexpr const char* oldestVersion = "3.9";

    Lack lack = Lack::AnyPython;
    /// The interpreter itself, never a shim. With `AnyPython` it is what QUEUELAB_PYTHON names, if anything.
    QString program = {};
    QString version = {};
};

/// Tries QUEUELAB_PYTHON alone if it is set, or else the package's own Python, or else each along PATH until one fits.
/// Only a success is remembered. It blocks, for 20 s at worst, so any thread but the window's may call it. Once
/// `isCancelled`, it returns within moments, with what it has found so far.
[[nodiscard]] Python findPython(PythonNeeds needs, const std::function<bool()>& isCancelled = {});

/// Sets the environment, folder and limits of a process that will run a student's code, and leaves its channels alone.
/// Its text is UTF-8 and unbuffered, and it finds `redisUrl` in REDIS_URL.
void preparePython(QProcess& process, const QString& folder, const QString& redisUrl);

} // namespace ql

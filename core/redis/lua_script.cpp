#include "core/redis/lua_script.h"

#include <QCryptographicHash>
#include <QFile>

#include <array>

namespace ql::redis {

namespace {

LuaScript readLuaScript(const QString& name, std::size_t keyCount, const std::string& comment) {
    std::string text;
    for (const QString& part : {QString("common"), name}) {
        QFile file(":/redis/" + part + ".lua");
        text += file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
    }
    text += "-- " + comment;
    return {keyCount, text,
            QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha1).toHex().toStdString()};
}

} // namespace

std::span<const LuaScript> luaScripts() {
    static const LuaScript claim = readLuaScript("claim", 6, {});
    // A server that has the second has the matching claim too, so a program of another version knows at its first call.
    static const std::array both{claim, readLuaScript("queue", 12, claim.hash)};
    return both;
}

} // namespace ql::redis

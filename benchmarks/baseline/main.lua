-- The scene of shapes/game.cpp, for LÖVE.
-- Usage: love baseline SHAPES SECONDS FONT. It prints the milliseconds of CPU that a frame takes.
local shapes, seconds
local tick = 0

function love.load(arguments)
    shapes, seconds = tonumber(arguments[1]), tonumber(arguments[2])
    local font = assert(io.open(arguments[3], "rb")):read("*a")
    love.graphics.setFont(love.graphics.newFont(love.filesystem.newFileData(font, "font.otf"), 20))
end

local function drawFrame()
    love.event.pump()
    tick = tick + 1
    love.graphics.clear(20 / 255, 24 / 255, 40 / 255)
    for i = 0, shapes - 1 do
        local x = (i * 7919 + tick * (1 + i % 5)) % 2480 / 2
        local y = (i * 4733 + tick * (1 + i % 3)) % 1361 / 2
        local size = 8 + i % 33
        love.graphics.setColor(i * 37 % 256 / 255, i * 91 % 256 / 255, i * 53 % 256 / 255, 128 / 255)
        if i % 2 == 0 then
            love.graphics.rectangle("fill", x, y, size, size)
        else
            love.graphics.circle("fill", x + size / 2, y + size / 2, size / 2)
        end
    end
    love.graphics.setColor(1, 1, 1)
    for row = 0, 9 do
        love.graphics.print(("Line %d, score %d"):format(row, tick), 20, 18 + 30 * row)
    end
    love.graphics.present()
end

-- At 60 frames a second if it can, as Palanca does. Returns how many it drew.
local function play(duration)
    local start, frames = love.timer.getTime(), 0
    while love.timer.getTime() - start < duration do
        drawFrame()
        frames = frames + 1
        love.timer.sleep(math.max(0, start + frames / 60 - love.timer.getTime()))
    end
    return frames
end

function love.run()
    love.load(love.arg.parseGameArguments(arg))
    for _ = 1, 30 do drawFrame() end -- by then every shader has been built
    local before = os.clock() -- of every thread
    local frames = play(seconds)
    print((os.clock() - before) * 1000 / frames)
    return function() return 0 end
end

function love.errorhandler(message) io.stderr:write(tostring(message), "\n") end

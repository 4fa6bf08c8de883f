# says: sleep
# input bytes at most: 8
import time

time.sleep(1000)
